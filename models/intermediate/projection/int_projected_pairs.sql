-- Each source's pairs whose two words link to two different words of a translation in the batch.
{{ config(materialized='view') }}

with

parts as ({{ batch_of(ref('plan_projected_counts')) }}),

aligned as (

    select source, target, method, imported_pair
    from {{ ref('plan_projection_links') }}
    where target in (select parts.translation from parts)

),

lists as (

    select
        *,
        count(distinct verse_id) over (partition by target) as n_verses
    from ({{ link_lists('aligned', ref('int_projection_links')) }}) as verses
    semi join {{ ref('int_evidence_verses') }} as evidence
        on verses.target = evidence.translation and verses.verse_id = evidence.verse_id

),

-- Imported links may tie a word to several, which then stand for it from first to last.
spans as materialized (

    select
        source,
        target,
        n_verses,
        verse_id,
        source_position,
        min(target_position) as first_position,
        max(target_position) as last_position
    from ({{ unnest_links('lists') }})
    group by all

)

select
    firsts.target as translation,
    firsts.n_verses,
    firsts.source,
    pairs.feature,
    pairs.verse_id,
    pairs.first_position as source_first_position,
    pairs.second_position as source_second_position,
    firsts.first_position,
    seconds.first_position as second_position,
    pairs.weight
from {{ ref('int_parse_pairs') }} as pairs
inner join spans as firsts
    on
        pairs.translation = firsts.source
        and pairs.verse_id = firsts.verse_id
        and pairs.first_position = firsts.source_position
inner join spans as seconds
    on
        firsts.source = seconds.source
        and firsts.target = seconds.target
        and pairs.verse_id = seconds.verse_id
        and pairs.second_position = seconds.source_position
where greatest(
    seconds.first_position - firsts.last_position, firsts.first_position - seconds.last_position
) > 0
