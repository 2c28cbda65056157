with

parts as (

    select
        compared.basis,
        compared.feature,
        md5(to_json(list(
            [compared.language, translation, compared.marker, translations.checksum]
            order by compared.language
        ))::varchar) as checksum,
        count(*) as cost
    from {{ ref('int_compared_markers') }} as compared
    inner join {{ ref('int_evidence_translations') }} as translations using (translation)
    where compared.has_enough_verses and compared.marker is not null
    group by all

)

{{ with_fingerprints('parts') }}
