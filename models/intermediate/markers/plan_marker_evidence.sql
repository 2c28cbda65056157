-- The evidence for a feature comes from its best pivots and, where it has one, from its query.
-- A change among the other pivots thus leaves the markers of every translation as they are.
with

witnesses as (

    select
        feature,
        sum(md5_number_lower(to_json((rank, language, verse_id, places))))::varchar as checksum
    from {{ ref('int_pivot_verses') }}
    where rank <= {{ var('n_witnesses') }}
    group by feature

),

parts as (

    select
        feature,
        witnesses.checksum as witnesses_checksum,
        queries.translation as query_translation,
        queries.language as query_language,
        queries.hits_checksum,
        translations.checksum as query_checksum,
        1 as cost
    from witnesses
    left join {{ ref('int_queries') }} as queries using (feature)
    left join {{ ref('int_evidence_translations') }} as translations
        on queries.translation = translations.translation

)

{{ with_fingerprints('parts') }}
