create table treebanks (
    treebank varchar not null,
    language varchar not null,
    licence varchar,
    release varchar,
    genres varchar[],
    is_parallel boolean not null,
    parallel_corpora varchar[],
    n_sentences bigint not null,
    n_words bigint not null,
    checksum varchar not null
);

create table treebank_files (
    treebank varchar not null,
    file varchar not null,
    language varchar not null,
    licence varchar,
    release varchar,
    genres varchar[] not null,
    parallel_corpora varchar[] not null,
    checksum varchar not null,
    origin varchar not null,
    first_sentence_id integer not null,
    n_sentences bigint not null,
    n_words bigint not null
);

create table sentences (
    treebank varchar not null,
    sentence_id integer not null,
    split varchar,
    sent_id varchar,
    document_id varchar,
    genre varchar,
    text varchar,
    comments varchar[]
);

create table tokens (
    treebank varchar not null,
    sentence_id integer not null,
    token_id integer not null,
    form varchar,
    lemma varchar,
    upos varchar,
    xpos varchar,
    feats varchar,
    head integer,
    deprel varchar,
    deps varchar,
    misc varchar
);

-- Multiword ranges (3-4) and empty nodes (5.1).
create table extra_tokens (
    treebank varchar not null,
    sentence_id integer not null,
    id varchar not null,
    form varchar,
    lemma varchar,
    upos varchar,
    xpos varchar,
    feats varchar,
    deps varchar,
    misc varchar
);

create view dependencies as
select
    tokens.*,
    heads.form as head_form,
    heads.lemma as head_lemma,
    heads.upos as head_upos,
    heads.feats as head_feats,
    heads.deprel as head_deprel,
    tokens.token_id - heads.token_id as distance
from tokens
left join tokens as heads
    on
        tokens.treebank = heads.treebank
        and tokens.sentence_id = heads.sentence_id
        and tokens.head = heads.token_id;
