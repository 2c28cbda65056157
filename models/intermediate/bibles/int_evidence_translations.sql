-- Each translation, with a checksum that changes whenever its verses in evidence do.
select
    translation,
    language,
    n_verses,
    n_words,
    checksum as text_checksum,
    checksum
from {{ source('bible', 'translations') }}
