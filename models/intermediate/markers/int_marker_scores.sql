-- How well each translation's top ten n-grams find the words that treebanks tag with the tense.
{{ config(
    materialized='partitioned', meta={'plan': 'plan_marker_accuracy', 'batch_cost': 1000000}
) }}

with

parts as ({{ batch_of(ref('plan_marker_accuracy')) }}),

forms as materialized (

    select
        fingerprint,
        ' ' || folded || ' ' as padded,
        case
            when tense in ('Past', 'Imp', 'Pqp') then 'past'
            when tense = 'Pres' then 'present'
            when tense = 'Fut' then 'future'
        end as tagged,
        sum(n) as n
    from {{ ref('int_tense_forms') }}
    where fingerprint in (select parts.fingerprint from parts)
    group by all

),

tenses as (

    select
        fingerprint,
        tagged as feature,
        sum(n)::bigint as n_tagged
    from forms
    where tagged is not null
    group by all
    having sum(n) >= 100

),

cases as (

    select
        tenses.*,
        parts.language,
        methods.method,
        unnest(parts.translations) as translation
    from tenses
    inner join parts using (fingerprint)
    cross join (values ('markers'), ('window_markers')) as methods (method)

),

markers as (

    select
        fingerprint,
        unnest(markers, recursive := true)  -- noqa: AL03
    from parts

),

matches as (

    select
        fingerprint,
        markers.method,
        markers.feature,
        markers.translation,
        markers.rank,
        forms.n,
        if(forms.tagged = markers.feature, forms.n, 0) as n_right,
        markers.rank = min(markers.rank) over (
            partition by fingerprint, method, feature, translation, forms.padded
        ) as is_first_match
    from markers
    inner join forms using (fingerprint)
    where contains(forms.padded, markers.ngram)

),

judged as (

    select
        fingerprint,
        method,
        feature,
        translation,
        rank,
        sum(n) >= 5 and 2 * sum(n_right) >= sum(n) as is_right,
        sum(n) filter (is_first_match) as n_added,
        sum(n_right) filter (is_first_match) as n_right_added
    from matches
    group by fingerprint, method, feature, translation, rank

)

select
    cases.*,
    coalesce(1 / min(rank) filter (is_right), 0) as reciprocal_rank,
    coalesce(2 * sum(n_right_added) / (sum(n_added) + cases.n_tagged), 0) as f1
from cases
left join judged using (fingerprint, method, feature, translation)
group by fingerprint, method, feature, translation, cases.language, cases.n_tagged
