{#-
    Pairs (source, target, method, ...) in which the method is 'imported' where the user loaded
    links for the two texts as they are now, in either direction. `imported_pair` and
    `imported_checksum` name those links. The aligner gets only the other pairs.
-#}
{% macro with_imported_links(pairs) -%}
    select
        pairs.* replace (if(imported.pair is null, pairs.method, 'imported') as method),
        imported.pair as imported_pair,
        imported.checksum as imported_checksum
    from {{ pairs }} as pairs
    left join (
        select
            sides.source,
            sides.target,
            imported_pairs.pair,
            imported_pairs.checksum
        from {{ source('links', 'imported_pairs') }} as imported_pairs
        inner join {{ source('bible', 'translations') }} as sources
            on imported_pairs.source = sources.translation and imported_pairs.source_checksum = sources.checksum
        inner join {{ source('bible', 'translations') }} as targets
            on imported_pairs.target = targets.translation and imported_pairs.target_checksum = targets.checksum
        cross join lateral (
            values
            (imported_pairs.source, imported_pairs.target, false),
            (imported_pairs.target, imported_pairs.source, true)
        ) as sides (source, target, is_turned)
        qualify row_number() over (partition by sides.source, sides.target order by sides.is_turned) = 1
    ) as imported on pairs.source = imported.source and pairs.target = imported.target
{%- endmacro %}


{#-
    One row for each link of the pairs (source, target, method, imported_pair, ...), with their
    columns and verse_id, source_position, target_position. `aligned` holds the aligner's lists.
    Imported links may lie in verses that are not evidence.
-#}
{% macro links_of(pairs, aligned) -%}
    select * from (
        select
            pairs.*,
            aligned.verse_id,
            unnest(aligned.source_positions) as source_position,
            generate_subscripts(aligned.source_positions, 1)::smallint as target_position
        from {{ pairs }} as pairs
        inner join {{ aligned }} as aligned
            on pairs.source = aligned.source and pairs.target = aligned.target and pairs.method = aligned.method
    )
    where source_position > 0
    union all
    select
        pairs.*,
        imported.verse_id,
        unnest(if(pairs.source = stated.source, imported.source_positions, imported.target_positions)),
        unnest(if(pairs.source = stated.source, imported.target_positions, imported.source_positions))
    from {{ pairs }} as pairs
    inner join {{ source('links', 'imported_pairs') }} as stated on pairs.imported_pair = stated.pair
    inner join {{ source('links', 'imported_links') }} as imported on pairs.imported_pair = imported.pair
{%- endmacro %}
