with loaded as (
    select language from {{ source('ud', 'treebanks') }}
    union
    select language from {{ source('bible', 'translations') }}
)

select
    language,
    language as name,
    language in (select language from {{ ref('creoles') }}) as is_creole,
    null::varchar as glottocode,
    null::varchar as family,
    null::varchar as genus,
    null::varchar as macroarea,
    null::double as latitude,
    null::double as longitude
from loaded
