-- How closely the best markers follow the feature from verse to verse: in the odd chapters, in the
-- even ones, and in all. Verses are compared within their chapter, and with length held constant,
-- or any word of narrative would pass for a past tense, and any common word for anything.
{{ config(materialized='partitioned', meta={'plan': 'plan_markers', 'batch_cost': 20000000}) }}

with

parts as ({{ batch_of(ref('plan_markers')) }}),

best as (

    select
        feature,
        translation,
        list(ngram) as ngrams
    from {{ ref('int_markers') }}
    where rank <= 3
    group by all

),

-- Doubled spaces give each word two edges of its own.
texts as materialized (

    select
        translation,
        verse_id,
        length(folded) as size,
        ' ' || replace(folded, ' ', '  ') || ' ' as padded
    from {{ ref('int_evidence_verses') }}
    where translation in (select parts.translation from parts)

),

measured as (

    select
        expected.fingerprint,
        verse_id // 1000 as chapter_id,
        expected.amount * expected.share as amount,
        texts.size,
        list_sum(list_transform(
            best.ngrams,
            lambda g: (strlen(texts.padded) - strlen(replace(texts.padded, g, ''))) / strlen(g)
        )) as n_markers
    from {{ ref('int_feature_verses') }} as expected
    inner join texts using (translation, verse_id)
    left join best using (feature, translation)

),

centred as (

    select
        fingerprint,
        chapter_id % 2 as half,
        amount,
        amount - avg(amount) over chapter as more_feature,
        n_markers - avg(n_markers) over chapter as more_markers,
        size - avg(size) over chapter as more_size
    from measured
    window chapter as (partition by fingerprint, chapter_id)

),

effects as (

    select
        fingerprint,
        half,
        count(*) as n_verses,
        round(sum({{ exact('amount') }}) / {{ exact(1) }})::bigint as n_expected,
        {{ partial_correlation('more_feature', 'more_markers', 'more_size') }} as effect
    from centred
    group by fingerprint, rollup (half)  -- noqa: LT01, LT06

)

select
    fingerprint,
    any_value(n_verses) filter (half is null) as n_verses,
    any_value(n_expected) filter (half is null) as n_expected,
    any_value(effect) filter (half is null) as effect_size,
    any_value(effect) filter (half = 1) as effect_in_odd,
    any_value(effect) filter (half = 0) as effect_in_even
from effects
group by fingerprint
