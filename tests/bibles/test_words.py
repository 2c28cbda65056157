import random
import unicodedata

import pytest

from typomart_ingest import words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Die STRASSE, die Straße!", ["die", "strasse", "die", "strasse"]),
        ("ΛΌΓΟΣ λόγος", ["λόγοσ", "λόγοσ"]),
        ("e\u0301te\u0301 12 ans", ["été", "12", "ans"]),
        ("well-known—so", ["well", "known", "so"]),
        ("हिन्दी में।", ["हिन्दी", "में"]),
        ("ɛ\u0303\u0301 ta˖ni ni꞉ ma³", ["ɛ\u0303\u0301", "ta˖ni", "ni꞉", "ma³"]),
        ("l’eau ta'a ʼaʼ jaꞌ", ["l’eau", "ta'a", "ʼaʼ", "jaꞌ"]),
        ("He said, ‘go home’ and 'stay.'", ["he", "said", "go", "home", "and", "stay"]),
        ("ta'", ["ta'"]),
        ("ca\u00adsa \u200fab\u200bcd", ["casa", "ab", "cd"]),
        ("می\u200cروم", ["می\u200cروم"]),
        ("猫がいた。ok", ["猫", "が", "い", "た", "ok"]),
        ("ที่นี่", ["ที่", "นี่"]),
        ("고양이가 있다", ["고양이가", "있다"]),
        ("... ' —", []),
    ],
)
def test_words_are_folded_and_keep_only_their_letters(text, expected):
    assert words.split(text) == expected


def test_spans_point_into_the_original_text():
    text = "“STRAßE,” cafe\u0301"
    found = [(word, text[start:end]) for word, start, end in words.spans(text)]
    assert found == [("strasse", "STRAßE"), ("café", "cafe\u0301")]


def test_an_apostrophe_that_keeps_to_its_words_is_a_letter_and_a_quote_is_not():
    texts = ["ka' mo ti.", "‘mo ka' ti’ lo", "ti mo lo", "lo ti mo"] * 30
    segmented, edge_letters = words.segment(texts)
    assert edge_letters == "_'"
    assert segmented[:2] == ["ka' mo ti", "mo ka' ti lo"]


def test_clusters_are_adjacent_in_the_folded_text_until_punctuation(shelf):
    shelf.read("a.txt", "40001001\t猫が、Ａ いた。\n40001002\t…\n")
    assert shelf.rows("select folded, words from verses order by verse_id") == [
        ("猫が ａ いた", ["猫", "が", "ａ", "い", "た"]),
        ("", []),
    ]
    assert shelf.rows("select max(position), count(*) from verse_tokens") == [(5, 5)]
    assert shelf.rows("select n_verses, n_words from translations") == [(2, 5)]


@pytest.mark.parametrize("spaceless", ["", "猫がー\u3099ท\u0e35က\u1039"])
def test_one_string_splits_as_a_whole_translation_does(spaceless):
    rng = random.Random(1)
    alphabet = "abİßΣé\u0301'’‘ʼ-.,·7\u200c\u200d\u00ad\u3164\u0345한     " + spaceless
    texts = ["".join(rng.choices(alphabet, k=rng.randrange(12))) for _ in range(3000)]
    segmented, edge_letters = words.segment(texts)
    for text, row in zip(texts, segmented, strict=True):
        found = words.split(text, edge_letters)
        assert found == row.split()
        assert len(found) == len(words.split(text))
        assert found == words.split(unicodedata.normalize("NFD", text), edge_letters)
