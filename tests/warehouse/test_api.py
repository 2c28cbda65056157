import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import typomart
from support import rows, run
from typomart import UserError, Warehouse
from typomart.cli import COMMANDS

SENTENCE = "1\tgoa\t_\tPRON\t_\t_\t0\troot\t_\t_\n\n"


def test_importing_the_package_loads_no_library():
    script = "import sys, typomart; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"duckdb", "pyarrow", "pandas", "typer"}.isdisjoint(loaded)


def test_a_table_or_a_query_comes_as_arrow_or_as_a_data_frame(demo_db):
    warehouse = Warehouse(demo_db)
    assert [tuple(row.values()) for row in warehouse.arrow("word_order").to_pylist()] == rows(
        demo_db, "from word_order"
    )
    frame = warehouse.df("select ? as language, count(*) as n from treebanks", ["nan"])
    assert frame.to_dict("list") == {
        "language": ["nan"],
        "n": [len(rows(demo_db, "from treebanks"))],
    }


def test_an_open_warehouse_does_not_block_a_command(demo_db):
    warehouse = Warehouse(shutil.copy(demo_db, "typomart.duckdb"))
    treebanks = warehouse.arrow("treebanks")
    run("remove", "fr_demo")
    assert len(warehouse.arrow("treebanks")) == len(treebanks) - 1


def test_a_bad_file_raises_once_the_others_are_loaded():
    Path("nan_bad-ud-test.conllu").write_text(SENTENCE.replace("\t", " "))
    Path("nan_good-ud-test.conllu").write_text(SENTENCE)
    with pytest.raises(UserError, match=r"nan_bad-ud-test\.conllu, line 1"):
        Warehouse().ingest_ud("nan_bad-ud-test.conllu", "nan_good-ud-test.conllu")
    assert Warehouse().ingest_ud("nan_good-ud-test.conllu") == {"nan_good": "unchanged"}


def test_align_gives_the_commands_links():
    Path("pairs.txt").write_text("a b ||| x y\n ||| x\nb c ||| y z\na c ||| x z\n")
    assert typomart.align("pairs.txt") == run("align", "pairs.txt").stdout.splitlines()


def test_every_command_has_a_call_and_every_call_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    calls = {name for name, _ in inspect.getmembers(Warehouse) if not name.startswith("_")}
    assert calls == set(re.findall(r"^\| .*?`warehouse\.(\w+)\(", page, re.MULTILINE))
    assert set(COMMANDS) - {"demo"} <= set(re.findall(r"^\| `(\w+)", page, re.MULTILINE))


def test_the_examples_calls_give_as_many_pairs_as_the_marts_count(demo_db):
    warehouse = Warehouse(demo_db)
    for call, table, column, corpus in [
        (warehouse.order_examples, "word_order", "treebank", "tr_demo"),
        (warehouse.projected_examples, "projected_word_order", "translation", "tur-x-bible-demo"),
    ]:
        query = f"select n_in_order from {table} where {column} = ? and feature = 'object_verb'"
        n_found = len(call(corpus, "object_verb", order="in_order"))
        assert [(n_found,)] == rows(demo_db, query, corpus)


def test_a_mistyped_choice_is_refused(demo_db):
    warehouse = Warehouse(shutil.copy(demo_db, "typomart.duckdb"))
    for call in [warehouse.order_examples, warehouse.projected_examples]:
        with pytest.raises(UserError, match="Choose from: in_order, reversed"):
            call("tur", "object_verb", order="reverse")
    with pytest.raises(UserError, match="unknown protocol"):
        warehouse.regress("projected", protocol="papers")
    with pytest.raises(UserError, match="Spark counts a folder"):
        warehouse.build(target="spark")


def test_the_card_takes_the_users_file_and_the_hubs_form_of_a_licence(demo_db):
    Path("about.md").write_text("Made for a thesis.")
    Warehouse(demo_db).export("out", tables="languages", about="about.md", licence="CC BY 4.0")
    card = Path("out/README.md").read_text(encoding="utf-8")
    assert "Made for a thesis." in card and "license: cc-by-4.0\n" in card


def test_verses_that_were_left_out_are_named(capsys):
    Path("ind-x-bible.csv").write_text("Matt 1:1,a\nMatius 1:2,b\n")
    Warehouse().ingest_bible("ind-x-bible.csv")
    assert "Matius" in capsys.readouterr().err
