-- The verses that may be compared across translations.
{{ config(materialized='view') }}

select
    translation,
    verse_id,
    folded,
    words
from {{ source('bible', 'verses') }}
where verse_id = last_verse_id
