{#-
    The pairs of words that match each feature: (treebank, sentence_id, feature, first_id, second_id).
    This is the one definition of an instance, on DuckDB and on Spark.

    tokens  has treebank, sentence_id, token_id (1 to n), lemma, upos, feats, head and deprel.
            It is read several times, so a large one should be a subquery: DuckDB would store a CTE.
    tests   is int_order_tests.

    Tests run once for each distinct tag, not for each word. A word then carries one bit for
    each feature, and one join of words to their heads serves all features.
-#}
{% macro word_pairs(tokens, tests, match_subtypes) %}
    with

    features as (
        select distinct feature, bank, flag, head, clause from {{ tests }}
    ),

    tags as (
        {% for attribute in ['upos', 'deprel', 'feats'] %}
            select '{{ attribute }}' as attribute, coalesce({{ attribute }}, '') as tag
            from (select distinct {{ attribute }} from {{ tokens }} as words) as seen
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    failed_tests as (
        select /*+ broadcast(tests) */ role, tags.attribute, tag, bank, flag
        from tags
        inner join {{ tests }} as tests on tags.attribute = tests.attribute
        group by role, tags.attribute, tag, bank, flag, test, is_negated
        having is_negated = bool_or(
            case
                when tags.attribute = 'feats' then instr(
                    ',' || split_part(split_part('|' || tag, '|' || feat || '=', 2), '|', 1) || ',',
                    ',' || label || ','
                ) > 0
                when tags.attribute = 'deprel' and {{ as_boolean(match_subtypes) }}
                    then instr(tag || ':', label || ':') = 1
                else tag = label
            end
        )
    ),

    failures as (
        select role, attribute, tag, bank, bit_or(flag) as flags
        from failed_tests
        group by role, attribute, tag, bank
    ),

    dependents as ({{ words_in_role('dependent', tokens, tests) }}),

    heads as ({{ words_in_role('head', tokens, tests) }}),

    siblings as ({{ words_in_role('sibling', tokens, tests) }}),

    -- For each word, where to go next on the way to its clause: 0 if it heads a subordinate one.
    -- The join leaves this empty unless a feature asks about clauses.
    trees as (
        select /*+ broadcast(wanted) */
            treebank,
            sentence_id,
            {{ ordered_list("case
                when split_part(deprel, ':', 1) in ('acl', 'advcl', 'ccomp', 'csubj', 'xcomp') then 0
                when head > 0 then head
                else token_id
            end", 'token_id') }} as steps
        from {{ tokens }} as words
        cross join (select distinct true as is_wanted from features where clause is not null) as wanted
        group by treebank, sentence_id
    )

    select /*+ broadcast(features) */
        dependents.treebank,
        dependents.sentence_id,
        features.feature,
        case features.head when 'first' then dependents.head else dependents.token_id end as first_id,
        case features.head
            when 'first' then dependents.token_id
            when 'second' then dependents.head
            else siblings.token_id
        end as second_id
    from dependents
    inner join heads
        on dependents.treebank = heads.treebank
        and dependents.sentence_id = heads.sentence_id
        and dependents.head = heads.token_id
        and dependents.bank = heads.bank
    inner join features
        on dependents.bank = features.bank
        and (dependents.flags & heads.flags & features.flag) != 0
    left join siblings
        on dependents.treebank = siblings.treebank
        and dependents.sentence_id = siblings.sentence_id
        and dependents.head = siblings.head
        and dependents.bank = siblings.bank
        and features.head = 'shared'
        and (siblings.flags & features.flag) != 0
    left join trees
        on dependents.treebank = trees.treebank and dependents.sentence_id = trees.sentence_id
    where
        (features.head != 'shared' or siblings.token_id != dependents.token_id)
        and case
            when features.clause is null then true
            else ({{ end_of_path('trees.steps', 'dependents.head') }} = 0) = (features.clause = 'subordinate')
        end
{% endmacro %}


{#- The words that can play a role in some feature, with the flags of those features. -#}
{% macro words_in_role(role, tokens, tests) %}
    with

    banks as (
        select
            bank,
            bit_or(flag) as flags,
            bit_or(if(role = '{{ role }}' and attribute = 'lemma' and not is_negated, flag, 0)) as need_lemma
        from {{ tests }}
        {% if role == 'sibling' %}where head = 'shared'{% endif %}
        group by bank
    ),

    -- Lemmas are too many to test one by one, so they are looked up.
    lemmas as (
        select
            label,
            bank,
            bit_or(if(is_negated, 0, flag)) as wanted,
            bit_or(if(is_negated, flag, 0)) as banned
        from {{ tests }}
        where role = '{{ role }}' and attribute = 'lemma'
        group by label, bank
    ),

    flagged as (
        select /*+ broadcast(banks, lemmas, by_upos, by_deprel, by_feats) */
            words.treebank,
            words.sentence_id,
            words.token_id,
            words.head,
            banks.bank,
            banks.flags & ~(
                coalesce(by_upos.flags, 0) | coalesce(by_deprel.flags, 0) | coalesce(by_feats.flags, 0)
                | coalesce(lemmas.banned, 0) | (banks.need_lemma & ~coalesce(lemmas.wanted, 0))
            ) as flags
        from {{ tokens }} as words
        cross join banks
        left join lemmas on words.lemma = lemmas.label and banks.bank = lemmas.bank
        {% for attribute in ['upos', 'deprel', 'feats'] %}
            left join (
                select * from failures where role = '{{ role }}' and attribute = '{{ attribute }}'
            ) as by_{{ attribute }}
                on coalesce(words.{{ attribute }}, '') = by_{{ attribute }}.tag
                and banks.bank = by_{{ attribute }}.bank
        {% endfor %}
    )

    select * from flagged where flags != 0
{% endmacro %}


{#- Changes whenever a count could, for the fingerprint of a part. -#}
{% macro features_checksum(tests) -%}
    (select md5(to_json(list(tests order by tests))::varchar) from {{ tests }} as tests)
{%- endmacro %}


{% macro as_boolean(setting) %}
    {% if execute and setting | string | lower not in ['true', 'false'] %}
        {% do exceptions.raise_compiler_error('a var is ' ~ setting ~ ' where it must be true or false') %}
    {% endif %}
    {{ return(setting | string | lower) }}
{% endmacro %}
