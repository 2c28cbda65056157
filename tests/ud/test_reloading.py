"""Loading again, in parts or under a name in use, loses nothing."""

from itertools import permutations

from ud.corpora import NAME, column, contents, forms, load, random_corpus, sentence, word, write

TRAIN = "en_toy-ud-train.conllu"


def test_loading_the_same_again_changes_nothing():
    load(write(f"a/{TRAIN}", sentence("a")), write(f"a/{NAME}", sentence("b")), licence="CC0")
    before = contents()
    for path in "a", f"a/{NAME}", write(f"elsewhere/{NAME}", sentence("b")):
        assert load(path) == {"en_toy": "unchanged"}
    assert contents() == before


def test_files_loaded_one_by_one_in_any_order_give_the_same_tables():
    shared = sentence("a", "newdoc id = shared") + word(1, 1) + "\n"
    paths = [
        write(f"in/en_toy-ud-{split}.conllu", shared + random_corpus(seed, 8))
        for seed, split in enumerate(["train", "dev", "test"])
    ]
    load("in", skip_invalid=True)
    for number, order in enumerate(permutations(paths)):
        for path in order:
            assert load(path, db=f"{number}.duckdb", skip_invalid=True) == {"en_toy": "loaded"}
        assert contents(f"{number}.duckdb") == contents()


def test_an_edited_file_replaces_only_itself_and_a_broken_edit_replaces_nothing():
    load(write(TRAIN, sentence("a")), write(NAME, sentence("z")))
    assert load(write(TRAIN, sentence("b") + sentence("c"))) == {"en_toy": "replaced"}
    before = contents()
    assert "line 3" in load(write(TRAIN, sentence("d") + word(2, 0)))["en_toy"]
    assert contents() == before
    assert forms() == ["b", "c", "z"]


def test_a_different_corpus_needs_replace_or_a_name_of_its_own():
    load(write(f"a/{TRAIN}", sentence("a")), write(f"a/{NAME}", sentence("b")))
    other = write(f"b/{NAME}", sentence("c"))
    assert "--replace" in load(other)["en_toy"]
    assert forms() == ["a", "b"]
    assert load(other, name="other") == {"other": "loaded"}
    assert load(other, replace=True) == {"en_toy": "replaced"}
    assert forms() == ["a", "c", "c"]


def test_a_folder_that_replaces_a_treebank_replaces_all_of_it_and_says_so():
    load(write(f"a/{TRAIN}", sentence("a")), write(f"a/{NAME}", sentence("b")))
    notes = []
    load(write(f"b/{NAME}", sentence("c")).parent, replace=True, note=notes.append)
    assert forms() == ["c"]
    assert notes == ["en_toy: no longer has en_toy-ud-train."]


def test_a_training_file_and_its_pieces_are_never_both_counted():
    whole = write(f"release/{TRAIN}", sentence("a") + sentence("b"))
    pieces = [write(f"git/en_toy-ud-train-{x}.conllu", sentence(x)) for x in "ab"]
    assert "cannot be parts of one treebank" in load(whole, *pieces)["en_toy"]
    load(whole)
    assert "--replace" in load(*pieces)["en_toy"]
    load(*pieces, replace=True)
    assert forms() == ["a", "b"]


def test_two_different_files_of_one_name_in_one_command_are_refused_and_copies_count_once():
    a, b, c = (write(f"{i}/{NAME}", sentence(text)) for i, text in enumerate("xxy"))
    assert "cannot be parts of one treebank" in load(a, c)["en_toy"]
    load(a, b)
    assert forms() == ["x"]


def test_a_name_makes_shards_one_treebank_in_numerical_order():
    for name in "part", "part-10", "part-9":
        write(f"in/{name}.conllu", sentence(name))
    assert load("in", name="web", language="fi") == {"web": "loaded"}
    assert forms() == ["part", "part-9", "part-10"]


def test_a_language_can_be_corrected_but_another_language_is_another_corpus():
    load(write("out.conllu", sentence("a")), language="fr")
    assert load("out.conllu", language="oc") == {"out": "replaced"}
    assert load("out.conllu") == {"out": "unchanged"}
    assert "--replace" in load(write("out.conllu", sentence("b")), language="de")["out"]
    assert column("select language from treebanks") == ["oci"]
