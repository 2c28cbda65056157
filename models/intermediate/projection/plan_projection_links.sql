-- Each source of pairs against each translation, itself included.
with

pairs as (

    select
        sources.translation as source,
        targets.translation as target,
        'intersected' as method,
        sources.checksum as source_checksum,
        targets.checksum as target_checksum,
        targets.n_words as cost
    from {{ ref('int_evidence_translations') }} as sources
    cross join {{ ref('int_evidence_translations') }} as targets
    semi join {{ ref('int_parse_pairs') }} as parsed on sources.translation = parsed.translation

),

parts as (

    {{ with_imported_links('pairs') }}

)

{{ with_fingerprints('parts') }}
