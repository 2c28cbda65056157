create table translations (
    translation varchar not null,
    language varchar not null,
    licence varchar,
    release varchar,
    n_verses bigint not null,
    n_words bigint not null,
    checksum varchar not null
);

create table verses (
    translation varchar not null,
    verse_id integer not null,
    last_verse_id integer not null,
    text varchar not null,
    folded varchar not null,
    words varchar[] not null
);

create view verse_tokens as
select
    translation,
    verse_id,
    generate_subscripts(words, 1) as position,
    unnest(words) as word
from verses;
