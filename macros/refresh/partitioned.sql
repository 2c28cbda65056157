{#-
    A table that is built in parts, and keeps the parts that its plan still lists.

    meta.plan        the plan model; each row of this model carries its part's `fingerprint`
    meta.batch_cost  the sum of `cost` that one transaction takes on, and less with under 3 GB of memory

    built_parts has a row for each finished part, and one without a fingerprint for the code of the table, or of a view.
-#}
{% materialization partitioned, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set plan = model.config.meta.plan %}
    {% set name = quoted(model.name) %}
    {% set code = quoted(code_checksum()) %}
    {% set finished = 'select fingerprint from built_parts where fingerprint is not null and model = ' ~ name %}

    {% do require_fresh_parents() %}
    {% do reset_session() %}
    {{ run_hooks(pre_hooks) }}
    {% set is_kept = existing and existing.is_table and not should_full_refresh()
        and run_query('from built_parts where model = ' ~ name ~ ' and code = ' ~ code ~ ' limit 1') | length %}
    {% if is_kept %}
        {% do transact(
            'delete from built_parts where model = ' ~ name ~ ' and fingerprint not in (select fingerprint from ' ~ plan ~ ');'
            ~ 'delete from ' ~ table ~ ' where fingerprint not in (' ~ finished ~ ')'
        ) %}
    {% else %}
        {% if existing and not existing.is_table %}{% do adapter.drop_relation(existing) %}{% endif %}
        {% do transact('set variable batch = []::ubigint[]; delete from built_parts where model = ' ~ name) %}
        {% call statement(language=model.language) -%}
            {{ model_writer('create or replace table ' ~ table ~ ' as') }}
        {%- endcall %}
        {% do transact('insert into built_parts values (' ~ name ~ ', ' ~ code ~ ', null)') %}
    {% endif %}
    {% do adapter.commit() %}

    {% set batches_query %}
        with missing as (select * from {{ plan }} anti join ({{ finished }}) using (fingerprint)),
        allowed as (select least(parse_formatted_bytes(current_setting('memory_limit')) / 2.9e9, 1) as share),
        placed as (select fingerprint, sum(cost) over (order by missing) - cost as cost_before from missing)
        select
            '[' || string_agg(fingerprint::varchar, ',') || ']',
            sum(count(*)) over (order by min(cost_before))::bigint as n_done,
            (select count(*) from {{ plan }}) as n_planned
        from placed, allowed
        group by floor(cost_before / ({{ model.config.meta.batch_cost }} * share))
        order by n_done
    {% endset %}
    {% set batches = run_query(batches_query).rows %}
    {% set n_parts = batches[-1][1] if batches else 0 %}
    {% if batches %}
        {% set doing = model.description if model.name.startswith('int_') and model.description else 'Filling a table' %}
        {% do print('%-44s' % doing ~ model.name ~ ': ' ~ n_parts ~ ' of ' ~ batches[0][2] ~ ' parts to build') %}
    {% endif %}
    {% for batch in batches %}
        {% do transact('set variable batch = ' ~ batch[0] ~ '::ubigint[]') %}
        {% call statement(language=model.language) -%}
            {{ model_writer('insert into ' ~ table) }}
        {%- endcall %}
        {% do transact('insert into built_parts select ' ~ name ~ ', ' ~ code ~ ", unnest(getvariable('batch'))") %}
        {% do adapter.commit() %}
        {% if not loop.last %}
            {% do print(' ' * 44 ~ model.name ~ ': ' ~ batch[1] ~ '/' ~ n_parts) %}
        {% endif %}
    {% endfor %}

    {% do transact('reset variable batch') %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {% do store_raw_result('main', message='BUILT ' ~ n_parts, code='BUILT', rows_affected=n_parts) %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{% materialization partitioned, default %}
    {{ return(context['materialization_table_' ~ target.type]()) }}
{% endmaterialization %}


{#- Parts made from stale inputs would be kept under fingerprints that they do not match. -#}
{% macro require_fresh_parents() %}
    {% set stale = run_query('from stale_models where model in ' ~ quoted_list(parents_of(model))) %}
    {% if stale | length %}
        {% do exceptions.raise_compiler_error(
            model.name ~ ' needs ' ~ stale[0][0] ~ ', which is stale. Build with --select +' ~ model.name
        ) %}
    {% endif %}
{% endmacro %}
