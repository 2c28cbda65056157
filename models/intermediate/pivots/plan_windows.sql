-- Step 4 is done for each feature and translation.
with

parts as (

    select
        pivot_sets.feature,
        translations.translation,
        translations.language,
        translations.checksum,
        pivot_sets.fingerprint as pivots_fingerprint,
        {{ var('peak_sigma') }}::double as sigma,
        translations.n_verses as cost
    from {{ ref('plan_pivot_sets') }} as pivot_sets
    cross join {{ ref('int_evidence_translations') }} as translations

)

{{ with_fingerprints('parts') }}
