{#- A plain table, left as it is while its code, its parents and its inputs are unchanged. -#}
{% materialization tracked_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}

    {% if existing and existing.is_table and not should_full_refresh() and renew_stamp() %}
        {% do store_raw_result('main', message='KEPT', code='KEPT', rows_affected=0) %}
    {% else %}
        {% if existing and not existing.is_table %}{% do adapter.drop_relation(existing) %}{% endif %}
        {% do reset_session() %}
        {{ run_hooks(pre_hooks) }}
        {% call statement('main', language=model.language) -%}
            {{ model_writer('create or replace table ' ~ table ~ ' as') }}
        {%- endcall %}
        {{ run_hooks(post_hooks) }}
        {% if not model.config.meta.get('gathers') %}{% do transact(void_stamp_if_parents_are_stale()) %}{% endif %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{% materialization tracked_table, default %}
    {{ return(context['materialization_table_' ~ target.type]()) }}
{% endmaterialization %}
