{#- Each row of `group_members`, as `member`, beside each sentence that it names. -#}
{% macro grouped_sentences(members, sentences, files) %}
    {% set columns = 'members as member, sentences.treebank, sentences.sentence_id, sentences.document_id' %}
    {% for key in ['sent_id', 'document_id', 'treebank'] %}
        select {{ columns }}
        from {{ sentences }} as sentences
        inner join {{ members }} as members on sentences.{{ key }} = members.{{ key }}
        {% if key == 'treebank' %}
            where members.sent_id is null and members.document_id is null
        {% else %}
            where coalesce(members.treebank = sentences.treebank, true)
        {% endif %}
        union all
    {% endfor %}

    -- A document that goes on in a later file is stored there as `ID (FILE)`. Its id covers
    -- that part too, unless the set of groups names the part itself.
    select {{ columns }}
    from (
        select sentences.*, left(document_id, -length(files.file) - 3) as stated_id
        from (select * from {{ sentences }} where ends_with(document_id, ')')) as sentences
        inner join {{ files }} as files
            on sentences.treebank = files.treebank
            and ends_with(sentences.document_id, ' (' || files.file || ')')
    ) as sentences
    inner join {{ members }} as members on sentences.stated_id = members.document_id
    anti join {{ members }} as named
        on members.grouping_name = named.grouping_name
        and sentences.document_id = named.document_id
        and coalesce(named.treebank = sentences.treebank, true)
    where coalesce(members.treebank = sentences.treebank, true)
{% endmacro %}
