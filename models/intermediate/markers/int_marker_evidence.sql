-- How often the witnesses mark the feature in each verse (`amount`), and in which tenths of it.
-- There is one version without each witness's language, and one, `left_out = ''`, with them all.
{{ config(materialized='partitioned', meta={'plan': 'plan_marker_evidence', 'batch_cost': 1}) }}

with

parts as ({{ batch_of(ref('plan_marker_evidence')) }}),

pivot_verses as materialized (

    select
        parts.fingerprint,
        pivots.rank as witness,
        pivots.language,
        pivots.verse_id,
        pivots.places,
        1.0::double as weight
    from parts
    inner join {{ ref('int_pivot_verses') }} as pivots using (feature)
    where pivots.rank <= {{ var('n_witnesses') }}

),

query_hits as (

    select
        feature,
        translation,
        verse_id,
        list(position) as positions
    from {{ ref('int_query_hits') }}
    group by all

),

-- The query is the user's own definition of the feature, so it outweighs any one pivot.
query_verses as (

    select
        parts.fingerprint,
        0 as witness,
        parts.query_language as language,
        verses.verse_id,
        list_transform(
            coalesce(query_hits.positions, []), lambda i: (i - 0.5) / len(verses.words)
        ) as places,
        {{ var('query_weight') }}::double * covered.n_pivots as weight
    from parts
    inner join {{ ref('int_evidence_verses') }} as verses
        on parts.query_translation = verses.translation
    inner join (
        select
            fingerprint,
            verse_id,
            count(*) as n_pivots
        from pivot_verses
        group by all
    ) as covered using (fingerprint, verse_id)
    left join query_hits using (feature, translation, verse_id)

),

witnessed as materialized (

    select * from pivot_verses
    union all
    select * from query_verses

),

-- A frequent word is no better a witness than a rare one, so all are scaled to their mean rate.
scales as (

    select
        fingerprint,
        witness,
        (sum({{ exact('avg(len(places))') }}) over rates / {{ exact('count(*) over rates') }})
        / nullif(avg(len(places)), 0) as scale
    from witnessed
    group by fingerprint, witness
    window rates as (partition by fingerprint)

),

hits as (

    select
        fingerprint,
        witnessed.language,
        witnessed.verse_id,
        witnessed.weight * scales.scale as mass,
        unnest(witnessed.places) as place
    from witnessed
    inner join scales using (fingerprint, witness)

),

by_language as materialized (

    select
        fingerprint,
        language,
        verse_id,
        weights.weight,
        coalesce(masses.mass, 0) as mass,
        masses.bells
    from (
        select
            fingerprint,
            language,
            verse_id,
            sum({{ exact('weight') }}) as weight
        from witnessed
        group by all
    ) as weights
    left join (
        select
            fingerprint,
            language,
            verse_id,
            sum({{ exact('mass') }}) as mass,
            [{{ sums_of_bells('mass', 'place', var('witness_sigma')) }}] as bells
        from hits
        group by all
    ) as masses using (fingerprint, language, verse_id)

),

totals as (

    select
        fingerprint,
        verse_id,
        sum(weight) as weight,
        sum(mass) as mass,
        [{{ sums_by_tenth('bells') }}] as bells
    from by_language
    group by all

),

versions as (

    select distinct
        fingerprint,
        unnest([language, '']) as language
    from by_language

)

select
    fingerprint,
    parts.feature,
    language as left_out,
    verse_id,
    ((totals.mass - coalesce(own.mass, 0)) / (totals.weight - coalesce(own.weight, 0)))::float
        as amount,
    list_transform(
        range(1, 11), lambda i: totals.bells[i] - coalesce(own.bells[i], 0)
    )::float[] as bells
from totals
inner join parts using (fingerprint)
inner join versions using (fingerprint)
left join by_language as own using (fingerprint, language, verse_id)
where totals.weight > coalesce(own.weight, 0)
