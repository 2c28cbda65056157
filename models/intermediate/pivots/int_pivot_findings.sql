-- Why a feature has no head, and the parts of a query that had no effect.
with

features as (

    select * from {{ ref('marker_features') }}
    where exists (select 1 from {{ ref('int_evidence_translations') }})

),

loaded as (

    select
        list(translation) as translations,
        list(language) as languages,
        list(translation || language) as both_names
    from {{ ref('int_evidence_translations') }}

),

headless as (

    select
        feature,
        case
            when not list_contains(loaded.translations, features.head_translation)
                then format('The head''s translation {} is not loaded.', features.head_translation)
            when features.head_word is not null
                then format('The head {} does not occur in {}.', features.head_word, features.head_translation)
            when not list_contains(loaded.translations, features.query_translation)
                then format('The query translation {} is not loaded.', features.query_translation)
            when not list_contains(loaded.both_names, features.query_translation || features.query_language)
                then format('The query is in {}, and {} is not.', features.query_language, features.query_translation)
            when not list_contains(loaded.languages, features.query_language)
                then format(
                    'The query needs a translation in {}, and none is loaded. Load one with `typomart ingest bible`, '
                    || 'or give a query in a loaded language or a head with `typomart ingest queries`.',
                    if(features.query_language = 'eng', 'English', features.query_language)
                )
            when queries.translation is null and features.tags is not null
                then 'The query''s tags match no word. They need a translation parsed by `typomart annotate`.'
            when queries.translation is null
                then format('No word of the query occurs: {}.', array_to_string(features.words, ', '))
            when features.is_creole_only and feature not in (select plan.feature from {{ ref('plan_head_candidates') }} as plan)
                then
                    'The head is sought in creoles, and none is loaded. Load one, such as Haitian (hat), '
                    || 'or use `typomart ingest queries` to set creole_only to no or to name a head.'
            else 'No word of another language is linked to the query. Load more translations of the same books.'
        end as detail
    from features
    cross join loaded
    left join {{ ref('int_queries') }} as queries using (feature)
    anti join {{ ref('head_pivots') }} using (feature)

),

absent_words as (

    select
        feature,
        queries.translation,
        list(wanted.word order by wanted.word) as words
    from (select feature, unnest(words) as word from features where head_word is null) as wanted
    inner join {{ ref('int_queries') }} as queries using (feature)
    anti join {{ ref('int_query_hits') }} using (feature, translation, word)
    group by all

)

select
    'queries' as kind,
    feature as name,
    'no_head' as finding,
    null::bigint as n,
    detail
from headless
union all
select
    'queries' as kind,
    feature as name,
    'query_word_absent' as finding,
    len(words) as n,
    format('These query words match nothing in {}: {}.', translation, array_to_string(words, ', '))
        as detail
from absent_words
union all
select
    'queries' as kind,
    feature as name,
    'unknown_contrast' as finding,
    null as n,
    format('It contrasts with {}, which is not among the features.', contrast) as detail
from (select feature, unnest(contrasts) as contrast from features)
where contrast not in (select features.feature from features)
union all
select distinct
    'bible' as kind,
    translation as name,
    'few_common_verses' as finding,
    n_common_verses as n,
    'It shares too few verses with the heads for language_divergences (var min_common_verses).'
        as detail
from {{ ref('int_compared_markers') }}
where not has_enough_verses
