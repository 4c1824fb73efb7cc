"""The cost of one problem of each kind: drawn, given choices, worded and written as HTML."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import stepkey
from stepkey.solving.registry import built_in_kinds, find_kind

_PROBLEMS = 30
_LISTED = 5


def table(_: Path) -> Iterator[str]:
    costs = {name: _milliseconds(name) for name in built_in_kinds() if find_kind(name).shapes}
    median = statistics.median(costs.values())
    yield f"The median of {len(costs)} kinds takes {median:.1f} ms of CPU a problem. The dearest:\n"
    yield "| Kind | Per problem | Against the median |\n|---|--:|--:|"
    for name in sorted(costs, key=costs.__getitem__, reverse=True)[:_LISTED]:
        yield f"| {name} | {costs[name]:.1f} ms | {costs[name] / median:.1f}× |"


def _milliseconds(name: str) -> float:
    stepkey.render(stepkey.practice(name, n=2, seed=0), format="html")  # Imports and templates.
    start = time.process_time()
    stepkey.render(stepkey.practice(name, n=_PROBLEMS, seed=1), format="html")
    return (time.process_time() - start) * 1000 / _PROBLEMS
