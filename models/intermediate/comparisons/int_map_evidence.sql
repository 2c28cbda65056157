-- For the maps of the current batch: whether each pivot occurs in each verse that it covers.
{{ config(materialized='view') }}

with

parts as ({{ batch_of(ref('plan_maps')) }}),

members as (

    select
        fingerprint,
        map,
        n_splits,
        unnest(features) as feature,
        generate_subscripts(features, 1) as feature_number
    from parts

)

select
    members.fingerprint,
    members.map,
    members.n_splits,
    feature,
    verses.rank,
    -- One number for a pivot of any of the map's features. Better pivots have lower ones.
    verses.rank * 10 + members.feature_number as pivot_id,
    verses.verse_id,
    (verses.n_hits > 0)::tinyint as occurs
from members
inner join {{ ref('int_pivot_verses') }} as verses using (feature)
