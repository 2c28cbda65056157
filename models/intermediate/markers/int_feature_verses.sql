-- The evidence for each verse of a part: the feature's amount, and its share of the amounts of
-- itself and the features that it contrasts with.
{{ config(materialized='view') }}

with

wanted as (

    select
        fingerprint,
        translation,
        feature as own_feature,
        unnest(evidence, recursive := true)  -- noqa: AL03
    from ({{ batch_of(ref('plan_markers')) }})

),

shares as (

    select
        wanted.fingerprint,
        wanted.own_feature,
        wanted.translation,
        evidence.verse_id,
        any_value(evidence.bells) filter (feature = wanted.own_feature) as bells,
        any_value(evidence.amount::double) filter (feature = wanted.own_feature) as own_amount,
        sum({{ exact('evidence.amount::double') }}) as all_amounts
    from wanted
    inner join {{ ref('int_marker_evidence') }} as evidence using (feature, left_out)
    group by all

)

select
    fingerprint,
    own_feature as feature,
    translation,
    verse_id,
    bells,
    own_amount as amount,
    coalesce({{ exact('own_amount') }} / nullif(all_amounts, 0), 0) as share
from shares
where own_amount is not null
