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
    Each part's `n` best items, with rank, chi2 and the four cells. `counts` has fingerprint, the
    item, n_both, n_marker_only, and the totals of those two columns as n_with and n_without.
-#}
{% macro best_by_chi_square(counts, item, n) -%}
    with scored as (
        select
            fingerprint,
            {{ item }},
            n_both,
            n_marker_only,
            n_with - n_both as n_feature_only,
            n_without - n_marker_only as n_neither,
            {{ chi_square('n_both', 'n_marker_only', 'n_feature_only', 'n_neither') }} as chi2
        from {{ counts }}
    )
    select
        fingerprint,
        row_number() over (partition by fingerprint order by chi2 desc, {{ item }}) as rank,
        {{ item }},
        chi2,
        n_both,
        n_marker_only,
        n_feature_only,
        n_neither
    from scored
    -- Finding the n-th best score first spares the sorting of all the others.
    inner join (select fingerprint, list_min(max(chi2, {{ n }})) as least from scored group by all) using (fingerprint)
    where chi2 >= least
    qualify rank <= {{ n }}
{%- endmacro %}
