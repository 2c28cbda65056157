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
