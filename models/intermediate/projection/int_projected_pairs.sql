-- Each source's pairs whose two words link to two different words of a translation in the batch.
{{ config(materialized='view') }}

with

parts as (

    {{ batch_of(ref('plan_projected_counts')) }}

),

aligned as (

    select
        source,
        target,
        method,
        imported_pair
    from {{ ref('plan_projection_links') }}
    where target in (select parts.translation from parts)

),

-- Our own links lie in the verses in evidence, but imported ones may not.
allowed as (

    select
        translation as target,
        verse_id
    from {{ ref('int_evidence_verses') }}
    where translation in (
        select aligned.target from aligned
        where aligned.method = 'imported'
    )

),

lists as (

    select
        *,
        count(distinct verse_id) over (partition by target) as n_verses
    from ({{ link_lists('aligned', ref('int_projection_links')) }})
    where
        method != 'imported'
        or (target, verse_id) in (select (allowed.target, allowed.verse_id) from allowed)

),

-- Imported links may tie a word to several, which then stand for it from the first to the last.
spans as (

    select
        lists.target as translation,
        lists.n_verses,
        lists.source,
        pairs.feature,
        pairs.verse_id,
        {% for word in ['first', 'second'] %}
            pairs.{{ word }}_position as source_{{ word }}_position,
            {% for edge in ['min', 'max'] %}
                case
                    when lists.target_positions is null
                        then list_position(lists.source_positions, pairs.{{ word }}_position)
                    else list_{{ edge }}(list_where(
                        lists.target_positions,
                        list_transform(
                            lists.source_positions, lambda p: p = pairs.{{ word }}_position
                        )
                    ))
                end as {{ word }}_{{ edge }},
            {% endfor %}
        {% endfor %}
        pairs.weight
    from lists
    inner join {{ ref('int_parse_pairs') }} as pairs
        on lists.source = pairs.translation and lists.verse_id = pairs.verse_id

)

select
    * exclude (first_min, first_max, second_min, second_max),
    first_min as first_position,
    second_min as second_position
from spans
where greatest(second_min - first_max, first_min - second_max) > 0
