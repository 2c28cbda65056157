-- Step 4: the n-grams that stand near the pivots' peak more often than near their trough.
{{ config(materialized='partitioned', meta={'plan': 'plan_windows', 'batch_cost': 200000}) }}
{% set reach, shortest, longest = var('window_reach'), var('min_ngram'), var('max_ngram') %}

with

parts as ({{ batch_of(ref('plan_windows')) }}),

peaks as (

    select
        parts.fingerprint,
        peaks.max_position,
        peaks.min_position,
        ' ' || verses.folded || ' ' as padded
    from parts
    inner join {{ ref('verse_peaks') }} as peaks using (feature, translation)
    inner join {{ ref('int_evidence_verses') }} as verses using (translation, verse_id)

),

windows as materialized (

    select
        fingerprint,
        true as is_high,
        padded[greatest(max_position + 1 - {{ reach }}, 1):max_position + 1 + {{ reach }}] as text
    from peaks
    where max_position is not null
    union all
    -- A verse without a pivot counts against the feature as a whole.
    select
        fingerprint,
        false as is_high,
        coalesce(
            padded[greatest(min_position + 1 - {{ reach }}, 1):min_position + 1 + {{ reach }}],
            padded
        ) as text
    from peaks

),

-- Every n-gram is a prefix of the longest one that starts where it does, so only those are cut out.
longest_ngrams as (

    select
        fingerprint,
        substr(text, start, {{ longest }}) as ngram,
        count(*) filter (is_high) as n_high,
        count(*) as n
    from (
        select
            *,
            unnest(range(1, length(text) + 2 - {{ shortest }})) as start
        from windows
    )
    group by all

),

counted as (

    select
        fingerprint,
        sizes.size,
        left(longest_ngrams.ngram, sizes.size) as ngram,
        sum(n_high)::bigint as n_both,
        sum(n - n_high)::bigint as n_marker_only
    from longest_ngrams
    cross join range({{ shortest }}, {{ longest }} + 1) as sizes (size)
    where sizes.size <= length(longest_ngrams.ngram)
    group by all

),

best as (

    {{ best_by_chi_square('counted', 'fingerprint, size', 'ngram', 'true', var('n_window_markers')) }}

)

select
    parts.feature,
    parts.translation,
    parts.language,
    best.*
from best
inner join parts using (fingerprint)
