with

clusters as (

    select
        map,
        combination,
        count(*) as n_verses,
        x,
        y
    from {{ ref('map_verses') }}
    group by all

)

select
    map,
    row_number() over (partition by map order by clusters.n_verses desc, clusters.combination asc)
        as cluster,
    clusters.combination,
    coalesce(
        string_agg(pivots.language || ':' || pivots.word, ' + ' order by pivots.step)
        filter (clusters.combination[pivots.step] = '1'),
        'none'
    ) as label,
    clusters.n_verses,
    clusters.x,
    clusters.y
from clusters
inner join {{ ref('map_pivots') }} as pivots using (map)
group by map, clusters.combination, clusters.n_verses, clusters.x, clusters.y
order by map, cluster
