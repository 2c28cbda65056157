-- Each head against every translation in another language.
with

wanted as (

    select
        heads.feature,
        heads.translation as source,
        targets.translation as target,
        md5(heads.word) as hits_checksum
    from {{ ref('head_pivots') }} as heads
    inner join {{ ref('int_evidence_translations') }} as targets
        on heads.language != targets.language
    where heads.rank = 1

),

pairs as ({{ plan_scoring('wanted') }}),

parts as ({{ with_imported_links('pairs') }})

{{ with_fingerprints('parts') }}
