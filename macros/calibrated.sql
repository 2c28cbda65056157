{#- The treebank proportion that a fitted line would project to `projected`. -#}
{% macro calibrated(projected, fit) -%}
    case when {{ fit }}.slope > 0 and {{ projected }} is not null then
        {{ within_unit('(' ~ projected ~ ' - ' ~ fit ~ '.intercept) / ' ~ fit ~ '.slope') }}
    end
{%- endmacro %}

{% macro within_unit(value) -%}
    least(1, greatest(0, {{ value }}))
{%- endmacro %}
