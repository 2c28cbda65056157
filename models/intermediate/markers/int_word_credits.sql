-- Each verse's evidence is shared out among its words, in rounds. A word's `credit` estimates, in
-- millionths, how many of its `n` tokens carry the feature.
{{ config(materialized='view') }}
{% set n_rounds = var('n_credit_rounds') %}

with recursive

parts as materialized ({{ batch_of(ref('plan_markers')) }}),

verses as materialized (

    select
        translation,
        verse_id,
        words,
        length(folded) as size,
        -- In a script without spaces, a "word" is the whole run between two marks of punctuation.
        string_split(folded, ' ') as runs
    from {{ ref('int_evidence_verses') }}
    where translation in (select parts.translation from parts)

),

-- Witnesses leave many verbs bare, so the root evens out how many words they happen to mark.
budgets as materialized (

    select
        expected.fingerprint,
        verse_id,
        verses.runs,
        len(verses.words) > len(verses.runs) as is_run,
        expected.bells,
        {{ exact('expected.share * expected.amount') }} as shown,
        {{ exact('expected.share * sqrt(expected.amount * verses.size)') }} as evened
    from {{ ref('int_feature_verses') }} as expected
    inner join verses using (translation, verse_id)

),

-- The budgets of a part add up to what the witnesses show.
scales as (

    select
        fingerprint,
        sum(shown) / nullif(sum(evened), 0) / {{ exact(1) }} as scale
    from budgets
    group by fingerprint

),

tokens as materialized (

    select
        fingerprint,
        hash(fingerprint, budgets.verse_id) as verse_key,
        unnest(runs) as word,
        hash(fingerprint, word) as word_key,
        budgets.is_run,
        budgets.evened * scales.scale as budget,
        unnest(list_select(
            budgets.bells,
            list_transform(range(len(runs)), lambda i: (10 * i + 5) // len(runs) + 1)
        )) as closeness
    from budgets
    left join scales using (fingerprint)

),

head_hits as (

    select
        feature,
        verse_id,
        list(position::smallint) as hit_positions
    from {{ ref('int_head_hits') }}
    group by all

),

links as (

    select
        fingerprint,
        hit_positions,
        if(len(words) > len(runs), runs, null) as runs,
        unnest(source_positions) as source_position,
        unnest(if(target_positions is null, words, list_select(words, target_positions))) as word
    from ({{ link_lists('parts', ref('int_head_links')) }}) as lists
    inner join head_hits using (feature, verse_id)
    inner join verses on lists.target = verses.translation and lists.verse_id = verses.verse_id

),

-- A linked cluster counts for the first run that has it.
linked as (

    select
        hash(
            fingerprint, coalesce(list_filter(runs, lambda run: contains(run, word))[1], word)
        ) as word_key,
        count(*) as n_linked
    from links
    where list_contains(hit_positions, source_position)
    group by all

),

vocabulary as materialized (

    select
        word_key,
        any_value(fingerprint) as fingerprint,
        any_value(word) as word,
        bool_and(is_run) as is_run,
        count(*) as n
    from tokens
    group by word_key

),

-- A word's weight starts as the share of its tokens that are linked to the head.
-- The head's own language has no links, and all its words start alike.
credits (round, word_key, credit, weight) as (

    select
        0 as round,
        word_key,
        0::double as credit,
        case
            when parts.source is null then 1
            else (coalesce(linked.n_linked, 0) + 0.3::double) / (vocabulary.n + 3)
        end as weight
    from vocabulary
    inner join parts using (fingerprint)
    left join linked using (word_key)
    union all
    (
        with

        claims as materialized (
            select
                tokens.verse_key,
                word_key,
                tokens.budget,
                ceil(credits.weight * tokens.closeness) as claim
            from tokens
            inner join credits using (word_key)
            where credits.round < {{ n_rounds }} and tokens.budget > 0
        ),

        verse_claims as (select
            verse_key,
            sum(claim) as total
        from claims
        group by verse_key),

        earned as (
            select
                word_key,
                sum({{ exact('least(budget * claim / total, 1)') }}) as credit
            from claims
            inner join verse_claims using (verse_key)
            where verse_claims.total > 0
            group by word_key
        ),

        words as materialized (
            select
                credits.round + 1 as round,
                vocabulary.*,
                coalesce(earned.credit, 0) as credit,
                left(vocabulary.word, 3) as beginning,
                right(vocabulary.word, 3) as ending
            from credits
            inner join vocabulary using (word_key)
            left join earned using (word_key)
            where credits.round < {{ n_rounds }}
        ),

        means as (select
            fingerprint,
            sum(credit) / sum(n) as rate
        from words
        group by fingerprint),

        {% for affix in ['beginning', 'ending'] %}
            {{ affix }}s as (
                select
                    fingerprint,
                    {{ affix }},
                    (sum(floor(words.credit / (words.n + 3))) / means.rate + 1)
                    / (sum({{ exact('words.n / (words.n + 3)') }}) / {{ exact(1) }} + 1) as lift
                from words
                inner join means using (fingerprint)
                where means.rate > 0
                group by fingerprint, {{ affix }}, means.rate
            ){{ ',' if not loop.last }}
        {% endfor %}

        -- A rare word takes after the words that begin and end as it does.
        select
            words.round,
            words.word_key,
            words.credit,
            (words.credit / means.rate + 6 * beginnings.lift * endings.lift)
            / (words.n + 6) as weight
        from words
        inner join means using (fingerprint)
        -- As inner joins, the planner might pair each beginning with each ending first.
        left join beginnings using (fingerprint, beginning)
        left join endings using (fingerprint, ending)
        where means.rate > 0
    )

)

select
    vocabulary.*,
    parts.translation,
    credits.credit
from credits
inner join vocabulary using (word_key)
inner join parts using (fingerprint)
-- All parts at once would not fit in memory, so outside a build the view is empty.
where credits.round = {{ n_rounds }} and getvariable('batch') is not null
