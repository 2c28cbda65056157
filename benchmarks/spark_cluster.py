"""Count on a standalone Spark master with two workers, on loopback, and kill one midway.

python benchmarks/spark_cluster.py DATA [--copies 2]
"""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pyspark
from measure import measure
from parquet_engines import checked_result, command, generate

HOST = "127.0.0.1"
SPARK_CLASS = Path(pyspark.__file__).with_name("bin") / "spark-class"
PATIENCE_SECONDS = 3600
SETTINGS = """
spark.driver.host {host}
spark.driver.memory 2g
spark.ui.enabled false
spark.master.rest.enabled false
spark.scheduler.minRegisteredResourcesRatio 1
spark.scheduler.maxRegisteredResourcesWaitingTime 300s
spark.cores.max 2
spark.eventLog.enabled true
spark.eventLog.dir {events}
spark.eventLog.compress false
spark.eventLog.rolling.enabled false
"""


def start(cleanup: ExitStack, log: Path, name: str, *arguments: object) -> subprocess.Popen:
    """In a process group of its own, which a worker's executor joins."""
    options = ["--host", HOST, "--webui-port", 0, *arguments]
    process = subprocess.Popen(
        [SPARK_CLASS, f"org.apache.spark.deploy.{name.lower()}.{name}", *map(str, options)],
        stdout=cleanup.enter_context(log.open("wb")),
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    cleanup.callback(kill, process)
    return process


def kill(process: subprocess.Popen) -> None:
    if process.returncode is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_until(what: str, has_happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not has_happened():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.5)


def events(folder: Path, kind: str) -> Iterator[dict]:
    """From the driver's log, whose last line may be half written."""
    for file in folder.glob("app-*"):
        for line in file.read_text(encoding="utf-8", errors="replace").splitlines():
            if line.startswith(f'{{"Event":"SparkListener{kind}"'):
                with suppress(json.JSONDecodeError):
                    yield json.loads(line)


def holders_of_words(folder: Path) -> set[str]:
    """The executors that hold shuffled words, which the rest of the count needs."""
    return {
        task["Task Info"]["Executor ID"]
        for task in events(folder, "TaskEnd")
        if task.get("Task Metrics", {})
        .get("Shuffle Write Metrics", {})
        .get("Shuffle Records Written", 0)
        > 100_000
    }


def run(data: Path, copies: int = 2) -> None:
    with ExitStack() as cleanup:
        work = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        folder, db, log = work / "parquet", work / "typomart.duckdb", work / "events"
        generate(data, folder, copies)
        log.mkdir()
        (work / "spark-defaults.conf").write_text(SETTINGS.format(host=HOST, events=log))
        with socket.create_server((HOST, 0)) as spare:
            port = spare.getsockname()[1]
        master = f"spark://{HOST}:{port}"
        os.environ.update(
            SPARK_HOME=str(SPARK_CLASS.parents[1]),
            SPARK_CONF_DIR=str(work),
            SPARK_LOCAL_IP=HOST,
            SPARK_LOCAL_DIRS=str(work),
            TYPOMART_SPARK_MASTER=master,
        )
        start(cleanup, work / "master.log", "Master", "--port", port)
        wait_until("the master", lambda: "ALIVE" in (work / "master.log").read_text())
        workers = [
            start(cleanup, work / f"{name}.log", "Worker", "-c", 1, "-d", work / name, master)
            for name in ("first", "second")
        ]
        wait_until(
            "the workers",
            lambda: (work / "master.log").read_text().count("Registering worker") == 2,
        )
        with ThreadPoolExecutor() as pool:
            build = pool.submit(measure, *command(folder, db, "spark"))
            wait_until("the count", lambda: build.done() or len(holders_of_words(log)) == 2)
            kill(workers[0])
            cost = build.result()
        outcomes = [task["Task End Reason"]["Reason"] for task in events(log, "TaskEnd")]
        n_lost = len(outcomes) - outcomes.count("Success")
        if not (n_lost and list(events(log, "ExecutorRemoved"))):
            sys.exit("The worker died too late to matter. Try more --copies.")
        checked_result(data, db, copies)
        print(
            f"One of two workers was killed, {n_lost} of {len(outcomes)} tasks were lost with it,"
        )
        print(f"and the counts are right. The driver took {cost}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds ud-treebanks")
    parser.add_argument("--copies", type=int, default=2)
    run(**vars(parser.parse_args()))
