{#- The half of all languages on which the marker method's parameters were chosen, or the other. -#}
{% macro half_of(language) -%}
    if(('0x' || right(md5({{ language }}), 1))::integer % 2 = 0, 'tuning', 'held_out')
{%- endmacro %}


{#- In whole millionths. Such doubles add up exactly, so a sum does not depend on thread order. -#}
{% macro exact(value) -%}
    floor(({{ value }}) * 1e6)
{%- endmacro %}


{% macro bell(distance, sigma) -%}
    exp(-0.5 * (({{ distance }}) / {{ sigma }}) ** 2)
{%- endmacro %}


{#- The letters at a place inside a padded word, or NULL if they occur earlier in it too. -#}
{% macro inner_ngram(padded, width, start, size) -%}
    {%- set ngram = 'substr(' ~ padded ~ ', ' ~ start ~ ', ' ~ size ~ ')' -%}
    if(
        {{ start }} + {{ size }} <= {{ width }}
        {%- if size == 1 %} and unicode({{ ngram }}) >= 11904{% endif %}
        and instr({{ padded }}, {{ ngram }}) = {{ start }},
        {{ ngram }},
        null
    )
{%- endmacro %}


{#-
    Chi-square over tokens for each n-gram of `matches` (fingerprint, ngram, n, credit), where
    `totals` has n_with and n_without. Credit is rounded to whole tokens.
-#}
{% macro score_ngrams(matches, totals) -%}
    select
        fingerprint,
        ngram,
        {{ chi_square('n_both', 'n_marker_only', 'n_with - n_both', 'n_without - n_marker_only') }} as chi2,
        n_both,
        n_marker_only,
        n_with - n_both as n_feature_only,
        n_without - n_marker_only as n_neither
    from (
        select
            fingerprint,
            ngram,
            round(sum(credit) / {{ exact(1) }})::bigint as n_both,
            sum(n)::bigint - n_both as n_marker_only
        from {{ matches }}
        group by fingerprint, ngram
        having n_both >= 2
    ) as counted
    inner join {{ totals }} using (fingerprint)
{%- endmacro %}


{#- The first occurrence of an n-gram in a text, with two characters on each side. -#}
{% macro surroundings(text, ngram) -%}
    ({{ text }})[greatest(instr({{ text }}, {{ ngram }}) - 2, 1):instr({{ text }}, {{ ngram }}) + length({{ ngram }}) + 1]
{%- endmacro %}


{#- The correlation of x and y with z held constant. 0 where x or y does not vary. -#}
{% macro partial_correlation(x, y, z) -%}
    {%- set xz, yz = 'coalesce(' ~ correlation(x, z) ~ ', 0)', 'coalesce(' ~ correlation(y, z) ~ ', 0)' -%}
    round(greatest(-1, least(1, coalesce(
        ({{ correlation(x, y) }} - {{ xz }} * {{ yz }}) / nullif(sqrt((1 - {{ xz }} ** 2) * (1 - {{ yz }} ** 2)), 0),
        0
    ))), 3)
{%- endmacro %}


{#- Ten aggregates: the weighted bells' height in the middle of each tenth of a verse. -#}
{% macro sums_of_bells(weight, place, sigma) -%}
    {%- for tenth in range(10) -%}
        sum({{ exact(weight ~ ' * ' ~ bell(place ~ ' - ' ~ (tenth + 0.5) / 10, sigma)) }}){{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}


{% macro sums_by_tenth(bells) -%}
    {%- for tenth in range(1, 11) %}sum({{ bells }}[{{ tenth }}]){{ ', ' if not loop.last }}{% endfor -%}
{%- endmacro %}
