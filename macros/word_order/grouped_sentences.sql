{#- Each row of `group_members`, as `member`, beside each sentence that it names. -#}
{% macro grouped_sentences(members, sentences) %}
    {% for key in ['sent_id', 'document_id', 'treebank'] %}
        select members as member, sentences.treebank, sentences.sentence_id, sentences.document_id
        from {{ sentences }} as sentences
        inner join {{ members }} as members on members.{{ key }} = sentences.{{ key }}
        {% if key == 'treebank' %}
            where members.sent_id is null and members.document_id is null
        {% else %}
            where coalesce(members.treebank = sentences.treebank, true)
            union all
        {% endif %}
    {% endfor %}
{% endmacro %}
