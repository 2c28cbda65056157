{#- Pearson's r, or NULL. It is rounded, since its last digits depend on the order of the rows. -#}
{% macro correlation(x, y) -%}
    round(nullif(corr({{ x }}, {{ y }}), 'nan'), 4)
{%- endmacro %}


{#- How many standard errors a correlation of n pairs lies above zero, by Fisher's transformation. -#}
{% macro fisher_z(r, n) -%}
    atanh(0.999 * {{ r }}) * sqrt(greatest(0, {{ n }} - 3))
{%- endmacro %}
