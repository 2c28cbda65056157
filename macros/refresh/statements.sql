{#- Run SQL in the model's transaction, and open one if need be. -#}
{% macro transact(sql) %}
    {% call statement(auto_begin=true) %}{{ sql }}{% endcall %}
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
