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


{#- A source table in the folder of `build --parquet`. -#}
{% macro parquet_table(name) -%}
    {{ adapter.dispatch('parquet_table', 'typomart')(name) }}
{%- endmacro %}

{% macro duckdb__parquet_table(name) -%}
    read_parquet(
        {{ quoted(env_var('TYPOMART_PARQUET', '') ~ '/*/' ~ name ~ '/*.parquet') }},
        hive_partitioning = false
    )
{%- endmacro %}

{% macro spark__parquet_table(name) -%}
    parquet_{{ name }}
{%- endmacro %}


{#-
    On Spark a table is a cached temporary view. All the results are small, and this way a cluster
    needs neither a metastore nor a shared folder to write to.
-#}
{% macro spark__create_table_as(temporary, relation, compiled_code, language='sql') -%}
    cache table {{ relation.identifier }} as {{ compiled_code }}
{%- endmacro %}


{#- Changes whenever a count could, for the fingerprint of a part. Spark keeps no parts. -#}
{% macro features_checksum(tests) -%}
    {{ adapter.dispatch('features_checksum', 'typomart')(tests) }}
{%- endmacro %}

{% macro duckdb__features_checksum(tests) -%}
    (select md5(to_json(list(tests order by tests))::varchar) from {{ tests }} as tests)
{%- endmacro %}

{% macro spark__features_checksum(tests) -%}
    ''
{%- endmacro %}


{#- A small result that a query reads often. DuckDB stores such a CTE, and Spark would rerun it. -#}
{% macro computed_once(query) -%}
    {{ adapter.dispatch('computed_once', 'typomart')(query) }}
{%- endmacro %}

{% macro duckdb__computed_once(query) -%}
    {{ query }}
{%- endmacro %}

{% macro spark__computed_once(query) -%}
    {%- set name = 'once_' ~ local_md5(query) -%}
    {%- do run_query('cache table ' ~ name ~ ' as ' ~ query) -%}
    select * from {{ name }}
{%- endmacro %}


{#- The rows of a table whose treebank is in the batch. On Spark, all corpora are one batch. -#}
{% macro in_batch(table, plan) -%}
    {{ adapter.dispatch('in_batch', 'typomart')(table, plan) }}
{%- endmacro %}

{% macro duckdb__in_batch(table, plan) -%}
    (select * from {{ table }} where treebank in (select treebank from ({{ batch_of(plan) }})))
{%- endmacro %}

{% macro spark__in_batch(table, plan) -%}
    {{ table }}
{%- endmacro %}


{#-
    A hook around a large count. DuckDB cannot estimate tests on flags, and left to itself it
    stores all the words and hashes the larger side of joins. Here the right side is the smaller.
-#}
{% macro joins_as_written(is_on) -%}
    {{ adapter.dispatch('joins_as_written', 'typomart')(is_on) }}
{%- endmacro %}

{% macro duckdb__joins_as_written(is_on) -%}
    set disabled_optimizers = '{{ 'common_subplan,join_order,build_side_probe_side' if is_on }}'
{%- endmacro %}

{% macro spark__joins_as_written(is_on) %}{% endmacro %}
