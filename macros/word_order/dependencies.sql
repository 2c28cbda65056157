{#- The relation that a label counts as. -#}
{% macro relation_of(deprel, match_subtypes) -%}
    if({{ match_subtypes | lower }}, split_part({{ deprel }}, ':', 1), {{ deprel }})
{%- endmacro %}

{#- In bits, of a choice between two outcomes of which one has the given share. -#}
{% macro entropy(proportion) -%}
    {%- set p = '(' ~ proportion ~ ')' -%}
    case when {{ p }} in (0, 1) then 0 else -{{ p }} * log2({{ p }}) - (1 - {{ p }}) * log2(1 - {{ p }}) end
{%- endmacro %}
