-- Each verse's amount of the feature is shared out among its words, and then n-grams are picked
-- that cover the words with most credit. docs/markers.md explains the steps.
{{ config(materialized='partitioned', meta={'plan': 'plan_markers', 'batch_cost': 3000000}) }}
{% set n_rounds, min_share = var('n_credit_rounds', 3), var('min_marker_share', 0.01) %}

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

-- The root evens out how many words the witnesses happen to mark: a copula has no more tense than
-- a verb that they leave bare.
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

linked as (

    select
        hash(
            fingerprint, if(runs is null, word, list_filter(runs, lambda run: contains(run, word))[1])
        ) as word_key,
        count(*) as n_linked
    from (
        select
            fingerprint,
            hit_positions,
            if(len(words) > len(runs), runs, null) as runs,
            unnest(source_positions) as source_position,
            unnest(if(target_positions is null, words, list_select(words, target_positions))) as word
        from ({{ link_lists('parts', ref('int_head_links')) }}) as links
        inner join head_hits using (feature, verse_id)
        inner join verses on links.target = verses.translation and links.verse_id = verses.verse_id
    )
    where list_contains(hit_positions, source_position)
    group by all

),

vocabulary as materialized (

    select
        word_key,
        any_value(fingerprint) as fingerprint,
        any_value(word) as word,
        bool_or(is_run) as is_run,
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

        verse_claims as (select verse_key, sum(claim) as total from claims group by verse_key),

        earned as (
            select
                word_key,
                sum({{ exact('least(claims.budget * claims.claim / verse_claims.total, 1)') }}) as credit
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

        means as (select fingerprint, sum(credit) / sum(n) as rate from words group by fingerprint),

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
            (words.credit / means.rate + 6 * beginnings.lift * endings.lift) / (words.n + 6) as weight
        from words
        inner join means using (fingerprint)
        -- As inner joins, the planner might pair each beginning with each ending first.
        left join beginnings using (fingerprint, beginning)
        left join endings using (fingerprint, ending)
        where means.rate > 0
    )

),

credited as materialized (

    select
        vocabulary.*,
        parts.translation,
        credits.credit
    from credits
    inner join vocabulary using (word_key)
    inner join parts using (fingerprint)
    where credits.round = {{ n_rounds }}

),

totals as (

    select
        fingerprint,
        round(sum(credit) / {{ exact(1) }})::bigint as n_with,
        sum(n)::bigint - n_with as n_without
    from credited
    group by fingerprint

),

spellings as (

    select
        hash(translation, word) as spelling_key,
        ' ' || word || ' ' as padded,
        length(word) + 2 as width,
        bool_and(is_run) as is_run
    from credited
    group by translation, word

),

-- Two to four letters anywhere, up to five at either edge, and the whole word. From U+2E80 on,
-- where the East Asian scripts begin, a character is a syllable and may stand alone.
pieces as materialized (

    select
        spelling_key,
        unnest([
            if(start between 2 and 6 and start < width, left(padded, start), null),
            if(start between 2 and 6 and start < width, right(padded, start), null),
            if(start = width and not (is_run and width > 6), padded, null),
            {% for size in range(1, 5) -%}
                {{ inner_ngram('padded', 'width', 'start', size) }}{{ ',' if not loop.last }}
            {% endfor %}
        ]) as ngram
    from (select *, unnest(range(2, width + 1)) as start from spellings)

),

matches as not materialized (

    select
        credited.fingerprint,
        pieces.ngram,
        credited.word_key,
        credited.n,
        credited.credit
    from (select * from pieces where ngram is not null) as pieces
    inner join credited on pieces.spelling_key = hash(credited.translation, credited.word)

),

candidates as materialized (

    select
        fingerprint,
        ngram,
        {{ min_share }} * max(chi2) over (partition by fingerprint) as min_chi2
    from ({{ score_ngrams('matches', 'totals') }})
    qualify chi2 >= min_chi2

),

-- Each pick takes its words out of play, so the next is another marker and not a piece of this one.
-- After each step, the rows are the pick's matches and those that are still in play.
steps as (

    select
        matches.*,
        0 as rank,
        false as is_picked
    from matches
    semi join candidates using (fingerprint, ngram)
    union all
    (
        with

        in_play as not materialized (
            select * from steps where not is_picked and rank < {{ var('n_markers', 10) }}
        ),

        -- Of n-grams that match the same words, the longest says most.
        ranked as materialized (
            select
                fingerprint,
                ngram,
                row_number() over (
                    partition by fingerprint order by scored.chi2 desc, length(ngram) desc, ngram asc
                ) = 1 as is_picked
            from ({{ score_ngrams('in_play', 'totals') }}) as scored
            inner join candidates using (fingerprint, ngram)
            where scored.chi2 >= candidates.min_chi2
        ),

        taken as (
            select word_key from in_play
            semi join (select * from ranked where is_picked) using (fingerprint, ngram)
        )

        select in_play.* replace (in_play.rank + 1 as rank, ranked.is_picked as is_picked)
        from in_play
        inner join ranked using (fingerprint, ngram)
        where ranked.is_picked or in_play.word_key not in (select taken.word_key from taken)
    )

),

picks as materialized (select * from steps where is_picked),

-- A run can be a whole clause, so only the n-gram's surroundings stand for it.
examples as (

    select
        picks.fingerprint,
        picks.rank,
        picks.ngram,
        if(
            credited.is_run,
            trim({{ surroundings("' ' || credited.word || ' '", 'picks.ngram') }}),
            credited.word
        ) as example,
        count(*) as n_words,
        sum(picks.credit) as credit
    from picks
    inner join credited using (word_key)
    group by all

),

described as (

    select
        fingerprint,
        rank,
        ngram,
        sum(n_words)::bigint as n_words,
        list(example order by credit desc, example asc)[:5] as example_words
    from examples
    group by all

)

select
    parts.feature,
    parts.translation,
    parts.language,
    described.rank,
    scored.* exclude (fingerprint),
    described.n_words,
    described.example_words,
    fingerprint
from ({{ score_ngrams('picks', 'totals') }}) as scored
inner join described using (fingerprint, ngram)
inner join parts using (fingerprint)
