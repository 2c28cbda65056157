with

means as (

    select
        method,
        feature,
        half,
        count(*) as n_cases,
        avg(reciprocal_rank order by language, feature) as reciprocal_rank,
        avg(f1 order by language, feature) as f1
    from {{ ref('marker_accuracy') }}
    group by method, cube(feature, half)

)

select * replace (coalesce(feature, 'all') as feature, coalesce(half, 'all') as half)
from means
order by all
