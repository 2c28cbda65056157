-- Each translation's projected pairs, counted plainly and by weight.
{{ config(
    materialized='partitioned', meta={'plan': 'plan_projected_counts', 'batch_cost': 6000000}
) }}

with

parts as (

    {{ batch_of(ref('plan_projected_counts')) }}

),

-- A pair that several sources find is one pair with several votes.
pairs as (

    select
        translation,
        n_verses,
        feature,
        verse_id,
        first_position,
        second_position,
        -- Words much further apart than in the source are mostly wrong links.
        sum(if(
            abs(first_position - second_position)
            - abs(source_first_position - source_second_position)
            <= {{ var('projection_stretch') }},
            weight,
            0
        ))::bigint as votes
    from {{ ref('int_projected_pairs') }}
    group by all

),

chapters as materialized (

    select
        translation,
        n_verses,
        feature,
        count(*) as n_pairs,
        count_if(first_position < second_position) as n_pairs_in_order,
        count_if(votes > 0) as n_voted,
        sum(votes)::bigint as n,
        sum(if(first_position < second_position, votes, 0))::bigint as n_in_order
    from pairs
    group by translation, n_verses, feature, verse_id // 1000

),

plain as (

    select
        translation,
        feature,
        n_verses,
        sum(n_pairs_in_order)::bigint as n_in_order,
        sum(n_pairs)::bigint as n,
        sum(n_voted)::bigint as n_voted
    from chapters
    group by all

),

weighted as (

    {{ order_estimates('chapters', ['translation', 'feature']) }}

)

select
    parts.fingerprint,
    plain.*,
    weighted.proportion as weighted_proportion,
    least(plain.n_voted, weighted.n / weighted.design_effect) as effective_n
from plain
inner join parts using (translation)
left join weighted using (translation, feature)
