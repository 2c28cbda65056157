-- Each verse that all of a map's pivots cover, with a digit for each: 1 where it occurs.
{{ config(materialized='partitioned', meta={'plan': 'plan_maps', 'batch_cost': 4}) }}

with

chosen as (

    select
        *,
        count(*) over (partition by fingerprint) as n_chosen
    from {{ ref('int_map_pivots') }}

)

select
    fingerprint,
    evidence.map,
    evidence.verse_id,
    string_agg(evidence.occurs, '' order by chosen.step) as combination
from {{ ref('int_map_evidence') }} as evidence
inner join chosen using (fingerprint, pivot_id)
group by fingerprint, evidence.map, evidence.verse_id, chosen.n_chosen
having count(*) = chosen.n_chosen
