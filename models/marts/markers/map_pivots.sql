select
    parts.map,
    chosen.step,
    pivots.feature,
    pivots.translation,
    pivots.language,
    pivots.word
from {{ ref('int_map_pivots') }} as chosen
inner join {{ ref('plan_maps') }} as parts using (fingerprint)
inner join {{ ref('pivots') }} as pivots
    on parts.features[chosen.pivot_id % 10] = pivots.feature and chosen.pivot_id // 10 = pivots.rank
order by parts.map, chosen.step
