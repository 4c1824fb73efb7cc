"""Timing one whole process."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_MOST_RUNS = 5
_ENOUGH_SECONDS = 12


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float
    """The peak memory of the largest process."""
    printed: str


def measure(command: Sequence[str | Path], folder: Path) -> Measured:
    """The median of up to five runs. A slow command runs once."""
    runs = [_once(command, folder)]
    while len(runs) < _MOST_RUNS and sum(run.seconds for run in runs) < _ENOUGH_SECONDS:
        runs.append(_once(command, folder))
    seconds = statistics.median(run.seconds for run in runs)
    return Measured(seconds, max(run.megabytes for run in runs), runs[0].printed)


def _once(command: Sequence[str | Path], folder: Path) -> Measured:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        output.seek(0)
        printed = output.read().decode(errors="replace")
    if status:
        raise RuntimeError(f"{command} failed:\n{printed[-2000:]}")
    return Measured(seconds, usage.ru_maxrss / 1024, printed)
