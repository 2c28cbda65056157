-- How much of the feature each verse of a part should hold. Where contrasting features are
-- marked in the verse too, the amount is cut to the feature's share of them all.
{{ config(materialized='view') }}

with

wanted as (

    select
        fingerprint,
        translation,
        feature as own_feature,
        unnest(evidence, recursive := true)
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
    coalesce(own_amount * {{ exact('own_amount') }} / nullif(all_amounts, 0), 0) as amount
from shares
where own_amount is not null
