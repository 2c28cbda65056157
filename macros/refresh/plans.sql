{#-
    The last step of a plan. `parts` has a row for each part, with a `cost` and with columns
    that cover all the data that the part reads. A change to any column makes it another part.
-#}
{% macro with_fingerprints(parts) -%}
    {{ adapter.dispatch('with_fingerprints', 'typomart')(parts) }}
{%- endmacro %}

{% macro default__with_fingerprints(parts) -%}
    select *, 0 as fingerprint from {{ parts }}
{%- endmacro %}

{% macro duckdb__with_fingerprints(parts) -%}
    select *, md5_number_lower(to_json({{ parts }})::varchar) as fingerprint from {{ parts }}
{%- endmacro %}

{#- The rows of a plan that are being built now. Outside a build, all of them. -#}
{% macro batch_of(plan) -%}
    {{ adapter.dispatch('batch_of', 'typomart')(plan) }}
{%- endmacro %}

{% macro default__batch_of(plan) -%}
    select * from {{ plan }}
{%- endmacro %}

{% macro duckdb__batch_of(plan) -%}
    select * from {{ plan }}
    where coalesce(list_contains(getvariable('batch')::ubigint[], fingerprint), true)
{%- endmacro %}
