from pathlib import Path

import pytest

from typomart import Warehouse
from typomart.licences import allows_text, shareable
from typomart_ingest.warehouse import connect


@pytest.mark.parametrize(
    "licence",
    [
        "CC BY 4.0",
        "cc-by-sa-3.0",
        "CC0 1.0",
        "public domain; Public Domain",
        "This translation is in the public domain.",
        "Copyright © 2020 A Society, Inc.; CC BY-SA 4.0",
        "(c) 2020 A Society. Licensed under CC BY 4.0",
        "Creative Commons Attribution-ShareAlike 4.0 International (CC BY-SA 4.0)",
        "https://creativecommons.org/licenses/by/4.0/",
    ],
)
def test_open_licences_allow_text(licence):
    assert allows_text(licence)


@pytest.mark.parametrize(
    "licence",
    [
        None,
        "",
        "CC BY-NC-SA 4.0",
        "CC BY-ND 4.0",
        "Creative Commons Attribution No Derivatives 4.0",
        "Creative Commons",
        "Copyright © 2020 A Society",
        "Copyright © 2020 Public Domain Press",
        "© 2020 A Society, all rights reserved; CC BY 4.0",
        "not in the public domain",
        "probably public domain",
        "Public domain (in the USA)",
        "CC BY 4.0 for the annotation; the text belongs to its publisher",
        "The annotations are licensed under CC BY 4.0",
        "CC BY 4.0; CC BY-NC 4.0",
    ],
)
def test_restricted_doubtful_and_unknown_licences_do_not(licence):
    assert not allows_text(licence)


def test_one_file_without_a_licence_withholds_its_treebank():
    def allowed_after(file, licence):
        Path(file).write_text(f"1\t{file}\t_\tX\t_\t_\t0\troot\t_\t_\n\n")
        Warehouse().ingest_ud(file, licence=licence)
        with connect(Warehouse().path) as con:
            return [corpus.name for corpus in shareable(con)[0]]

    assert allowed_after("fr_mine-ud-train.conllu", "CC BY 4.0") == ["fr_mine"]
    assert allowed_after("fr_mine-ud-test.conllu", None) == []
