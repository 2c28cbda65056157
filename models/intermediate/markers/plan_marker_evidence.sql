-- The evidence for a feature comes from its pivots and, where it has one, from its query.
with

parts as (

    select
        feature,
        pivot_sets.fingerprint as pivots_fingerprint,
        queries.translation as query_translation,
        queries.language as query_language,
        queries.hits_checksum,
        translations.checksum as query_checksum,
        1 as cost
    from {{ ref('plan_pivot_sets') }} as pivot_sets
    left join {{ ref('int_queries') }} as queries using (feature)
    left join {{ ref('int_evidence_translations') }} as translations
        on queries.translation = translations.translation

)

{{ with_fingerprints('parts') }}
