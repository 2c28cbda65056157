{#-
    Pearson's chi-square of the table [[a, b], [c, d]], without continuity correction.
    NULL unless the association is positive. In doubles, since products of counts overflow.
-#}
{% macro chi_square(a, b, c, d) -%}
    {%- set a, b, c, d = '(' ~ a ~ ')::double', '(' ~ b ~ ')::double', '(' ~ c ~ ')::double', '(' ~ d ~ ')::double' -%}
    case when {{ a }} * {{ d }} > {{ b }} * {{ c }} then
        ({{ a }} + {{ b }} + {{ c }} + {{ d }}) * ({{ a }} * {{ d }} - {{ b }} * {{ c }}) ** 2
        / (({{ a }} + {{ b }}) * ({{ c }} + {{ d }}) * ({{ a }} + {{ c }}) * ({{ b }} + {{ d }}))
    end
{%- endmacro %}


{#-
    Each part's `n` best items that meet a condition, with rank, chi2 and the four cells.
    `counts` has fingerprint, the item, n_both and n_marker_only. The rows that agree on the
    columns `population` are all the observations of one table.
-#}
{% macro best_by_chi_square(counts, population, item, condition, n) -%}
    select
        fingerprint,
        row_number() over (partition by fingerprint order by chi2 desc, {{ item }}) as rank,
        {{ item }},
        chi2,
        n_both,
        n_marker_only,
        n_feature_only,
        n_neither
    from (
        select
            {{ counts }}.*,
            totals.n_with - n_both as n_feature_only,
            totals.n_without - n_marker_only as n_neither,
            {{ chi_square('n_both', 'n_marker_only', 'n_feature_only', 'n_neither') }} as chi2
        from {{ counts }}
        inner join (
            select {{ population }}, sum(n_both)::bigint as n_with, sum(n_marker_only)::bigint as n_without
            from {{ counts }}
            group by all
        ) as totals using ({{ population }})
        where n_both > 0
    )
    where chi2 is not null and {{ condition }}
    qualify rank <= {{ n }}
{%- endmacro %}
