select
    verses.map,
    verses.verse_id,
    combination,
    places.x,
    places.y
from {{ ref('int_map_verses') }} as verses
inner join {{ ref('int_map_places') }} as places using (fingerprint, combination)
order by verses.map, verses.verse_id
