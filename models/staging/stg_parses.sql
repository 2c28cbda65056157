-- The parses whose translation is still loaded with the text that was parsed.
{{ config(tags=['markers', 'projection']) }}

select parses.*
from {{ source('parses', 'parses') }} as parses
inner join {{ source('bible', 'translations') }} as translations
    on
        parses.translation = translations.translation
        and parses.text_checksum = translations.checksum
