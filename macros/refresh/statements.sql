{#- Run SQL in the model's transaction, and open one if need be. -#}
{% macro transact(sql) %}
    {% call statement(auto_begin=true) %}{{ sql }}{% endcall %}
{% endmacro %}

{#- A model that failed has left its batch and its optimizer settings behind. -#}
{% macro reset_session() %}
    {% do transact('reset variable batch; ' ~ joins_as_written(false)) %}
{% endmacro %}

{#- Text as a literal, and NULL for none. Every var that holds text goes through here. -#}
{% macro quoted(text) %}
    {{ return('null' if text is none else "'" ~ text | string | replace("'", "''") ~ "'") }}
{% endmacro %}

{% macro quoted_list(texts) %}
    {% set literals = [] %}
    {% for text in texts %}{% do literals.append(quoted(text)) %}{% endfor %}
    {{ return('[' ~ literals | join(', ') ~ ']::varchar[]') }}
{% endmacro %}

{#- The SQL or Python that writes the model's rows. -#}
{% macro model_writer(opening) %}
    {% if model.language == 'sql' %}
        {{ return(opening ~ ' (\n' ~ model.compiled_code ~ '\n)') }}
    {% endif %}
    {#- dbt-duckdb would write on a second connection, outside this transaction. -#}
    {{ return([
        model.compiled_code,
        'rows_of_model = model',
        'def model(dbt, session):',
        '    session.register("model_rows", rows_of_model(dbt, session))',
        '    session.execute(' ~ (opening ~ ' from model_rows') | tojson ~ ')',
        '    session.unregister("model_rows")',
        'def materialize(rows, session): pass',
    ] | join('\n')) }}
{% endmacro %}
