{#- The bounds of the 95% Wilson score interval. `n` need not be whole. -#}

{% macro wilson_low(proportion, n) -%}
    if({{ proportion }} = 0, 0, {{ wilson_bound(proportion, n, '-') }})
{%- endmacro %}

{% macro wilson_high(proportion, n) -%}
    if({{ proportion }} = 1, 1, {{ wilson_bound(proportion, n, '+') }})
{%- endmacro %}

{#- At 0 and 1, rounding can put this a hair to the wrong side of the proportion. -#}
{% macro wilson_bound(proportion, n, sign) -%}
    {%- set p = '(' ~ proportion ~ ')' -%}
    {#- z squared over n. The exponent makes both engines read the constant as a double. -#}
    {%- set w = '(3.841458820694124e0 / nullif(' ~ n ~ ', 0))' -%}
    (({{ p }} + {{ w }} / 2 {{ sign }} sqrt({{ w }} * ({{ p }} * (1 - {{ p }}) + {{ w }} / 4))) / (1 + {{ w }}))
{%- endmacro %}
