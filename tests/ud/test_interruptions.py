"""After any failure each corpus is whole or absent, and loading again finishes the job."""

import resource
import signal
import subprocess
import sys
from glob import glob

import duckdb
import pytest

from support import rows, run
from ud.corpora import DB, load, sentence, to_parquet, write

N_WORDS = 40_000
SIZES = "select treebank, count(*) from {} group by treebank"


@pytest.fixture(params=["warehouse", "parquet"])
def job(request):
    """The command's arguments, and a function that gives the words of each corpus."""
    for number in range(8):
        write(f"in/en_{number}-ud-test.conllu", sentence("a b c d") * (N_WORDS // 4))
    if request.param == "warehouse":
        return ["ingest", "ud", "in"], lambda: [n for _, n in rows(DB, SIZES.format("tokens"))]

    def sizes():
        files = glob("out/*/tokens/*.parquet")  # noqa: PTH207
        return (
            [n for _, n in duckdb.sql(SIZES.format(f"read_parquet({files})")).fetchall()]
            if files
            else []
        )

    return ["ingest", "ud", "in", "--to-parquet", "out"], sizes


def check_whole_then_finish(arguments, sizes):
    assert set(sizes()) <= {N_WORDS}
    (to_parquet if "--to-parquet" in arguments else load)("in")
    assert sizes() == [N_WORDS] * 8


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_load_leaves_whole_corpora(job, stop):
    command = [sys.executable, "-m", "typomart", *job[0]]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "loaded" in process.stderr.readline()
        process.send_signal(stop)
        assert "Traceback" not in process.stderr.read()
    assert job[1]()
    check_whole_then_finish(*job)


def test_a_full_disk_leaves_whole_corpora(job):
    room = 10_000 if "--to-parquet" in job[0] else 5_000_000
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))  # noqa: E731
    assert "File too large" in run(*job[0], ok=False, preexec_fn=limit).stderr
    check_whole_then_finish(*job)
