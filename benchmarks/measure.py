"""Time whole commands, and print comparisons."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

TYPOMART = [sys.executable, "-m", "typomart"]


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock, seconds of CPU, and the largest process's peak memory."""

    wall: float = 0
    cpu: float = 0
    megabytes: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        """The cost of one command after the other."""
        memory = max(self.megabytes, other.megabytes)
        return Cost(self.wall + other.wall, self.cpu + other.cpu, memory)

    def __mul__(self, times: float) -> "Cost":
        return Cost(self.wall * times, self.cpu * times, self.megabytes)

    def __str__(self) -> str:
        return f"{self.wall:.2f} s wall, {self.cpu:.2f} s CPU, {self.megabytes:.0f} MB"


def measure(*command: object, output: Path | None = None) -> Cost:
    """Run a command, start-up and child processes included. Its standard output goes to a file."""
    with Path(output or os.devnull).open("wb") as out, tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            messages.seek(0)
            name = " ".join(map(str, command[:8]))
            sys.exit(f"{name} failed:\n{messages.read()[-1500:].decode(errors='replace')}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def side_by_side(runs: int, *jobs: Callable[[], Cost]) -> list[Cost]:
    """Each job's median cost. They take turns, so that a busy spell slows all alike."""
    rounds = [[job() for job in jobs] for _ in range(runs)]
    return [_median(costs) for costs in zip(*rounds, strict=True)]


def _median(costs: Sequence[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.wall for cost in costs),
        statistics.median(cost.cpu for cost in costs),
        statistics.median(cost.megabytes for cost in costs),
    )


def compare(work: str, ours: Cost, peer: str, theirs: Cost | None) -> None:
    """Print one row of results. A peer that is not installed has no cost."""
    print(f"{work}\n  typomart: {ours}")
    if theirs is None:
        print(f"  {peer}: missing", flush=True)
    else:
        ratios = f"{theirs.wall / ours.wall:.1f}x wall, {theirs.cpu / ours.cpu:.1f}x CPU"
        print(f"  {peer}: {theirs}\n  ratio: {ratios}", flush=True)


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        sys.exit(f"The answers differ: {what}")
