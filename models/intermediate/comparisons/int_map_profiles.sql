-- What t-SNE sees of a cluster: the share of its verses in which each of all the pivots occurs.
{{ config(materialized='view') }}

select
    fingerprint,
    verses.combination,
    evidence.pivot_id,
    sum(evidence.occurs) / count(*) as proportion
from {{ ref('int_map_evidence') }} as evidence
inner join {{ ref('int_map_verses') }} as verses using (fingerprint, verse_id)
group by all
