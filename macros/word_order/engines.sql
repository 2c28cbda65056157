{#- All that the counting SQL must say differently on DuckDB and on Spark. -#}

{#- An aggregate: the values as a list, sorted by the key. -#}
{% macro ordered_list(value, key) -%}
    {{ adapter.dispatch('ordered_list', 'typomart')(value, key) }}
{%- endmacro %}

{% macro duckdb__ordered_list(value, key) -%}
    list_transform(list_sort(list(({{ key }}::bigint << 32) + {{ value }})), lambda x: x & 4294967295)
{%- endmacro %}

{% macro spark__ordered_list(value, key) -%}
    sort_array(collect_list(struct({{ key }} as place, {{ value }} as item))).item
{%- endmacro %}


{#- Go from `start` to the position that the list holds there, and so on, until 0 or a standstill. -#}
{% macro end_of_path(steps, start) -%}
    {{ adapter.dispatch('end_of_path', 'typomart')(steps, start) }}
{%- endmacro %}

{% macro duckdb__end_of_path(steps, start) -%}
    list_reduce({{ steps }}, lambda place, _: coalesce({{ steps }}[place], 0), {{ start }})
{%- endmacro %}

{% macro spark__end_of_path(steps, start) -%}
    reduce({{ steps }}, {{ start }}, (place, _) -> coalesce(get({{ steps }}, place - 1), 0))
{%- endmacro %}
