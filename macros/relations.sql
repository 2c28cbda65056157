{#- On DuckDB, views must not name their catalog, or they break when the file is renamed. -#}

{% macro ref(name, v=none) %}
    {{ return(local_name(builtins.ref(name))) }}
{% endmacro %}

{% macro source(kind, name) %}
    {{ return(local_name(builtins.source(kind, name))) }}
{% endmacro %}

{% macro local_name(relation) %}
    {% if target.type == 'duckdb' %}
        {{ return(relation.include(database=false, schema=false)) }}
    {% endif %}
    {{ return(relation) }}
{% endmacro %}

{#- Those of the relations that exist, for a model that gathers from parts built separately. -#}
{% macro built(relations) %}
    {% set found = [] %}
    {% for relation in relations if not execute or load_cached_relation(relation) %}
        {% do found.append(relation) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}
