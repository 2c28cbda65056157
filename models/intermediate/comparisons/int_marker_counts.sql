-- How often each compared marker occurs in each verse that its translation covers.
{{ config(materialized='view') }}

with

parts as ({{ batch_of(ref('plan_divergences')) }}),

counts as (

    select
        parts.fingerprint,
        compared.language,
        verses.verse_id,
        case basis
            when 'pivots' then len(list_filter(verses.words, lambda w: w = compared.marker))
            -- Doubled spaces give each word two edges of its own.
            else
                len(string_split(' ' || replace(verses.folded, ' ', '  ') || ' ', compared.marker))
                - 1
        end as n
    from parts
    inner join {{ ref('int_compared_markers') }} as compared using (basis, feature)
    inner join {{ ref('int_evidence_verses') }} as verses using (translation)
    where compared.has_enough_verses and compared.marker is not null

)

select * from counts
