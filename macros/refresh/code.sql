{#-
    A checksum of all the code between a model and the stored data that it reads:
    the model, the views and Python steps that it uses, and the partitioned models upstream.
-#}
{% macro code_checksum() %}
    {% set names = [] %}
    {% do collect_views(model, names) %}
    {% set sources = graph.sources.values() | map(attribute='name') | select('in', names) | list %}
    {% set steps = modules.re.findall('typomart\\.steps\\.(\\w+)', model.raw_code) %}
    {% set query %}
        select md5(coalesce(string_agg(code, ' ' order by code), ''))
        from (
            select sql as code from duckdb_views()
            where database_name = current_database() and view_name in {{ quoted_list(sources) }}
            union all
            select code from built_parts where fingerprint is null and model in {{ quoted_list(names) }}
            union all
            select checksum from memory.main.step_code where step in {{ quoted_list(steps) }}
        )
    {% endset %}
    {{ return(local_md5(model.compiled_code ~ run_query(query)[0][0])) }}
{% endmacro %}

{#- DuckDB's own text of a view will not do: it reorders `exclude` lists when it reopens the file. -#}
{% macro record_view_code() %}
    delete from built_parts where model = {{ quoted(model.name) }};
    insert into built_parts values ({{ quoted(model.name) }}, {{ quoted(local_md5(model.compiled_code)) }}, null);
{% endmacro %}

{% macro collect_views(node, names) %}
    {% for id in node.depends_on.nodes %}
        {% set parent = graph.nodes.get(id) or graph.sources[id] %}
        {% if parent.name not in names %}
            {% do names.append(parent.name) %}
            {% if parent.config.get('materialized') == 'view' %}{% do collect_views(parent, names) %}{% endif %}
        {% endif %}
    {% endfor %}
{% endmacro %}
