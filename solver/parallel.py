"""Spreading independent jobs over the cores, with a progress line on a terminal."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any
lazy import multiprocessing

_WORKER: dict[str, Any] = {}


def in_parallel[J, R](work: Callable[[J], R], jobs: Sequence[J], doing: str) -> Iterator[R]:
    """The results in order. `work` is a module's function, and jobs and results are picklable."""
    cores = min(os.process_cpu_count() or 1, len(jobs))
    # Forking from a server's thread could deadlock.
    if cores <= 1 or threading.current_thread() is not threading.main_thread():
        yield from _with_progress(map(work, jobs), len(jobs), doing)
        return
    # Forking keeps the imports, which cost more than most jobs. It is safe on Linux alone.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with context.Pool(cores, _start_worker, (work, jobs)) as pool:
        yield from _with_progress(pool.imap(_do_job, range(len(jobs))), len(jobs), doing)
        pool.close()
        pool.join()  # Leaving the block would kill the workers before they tidy up.


def _start_worker(work: Callable[[Any], Any], jobs: Sequence[Any]) -> None:
    """A forked worker inherits the jobs, which spares pickling them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # The collector would otherwise walk, and so copy, all that was inherited.
    _WORKER.update(work=work, jobs=jobs)


def _do_job(index: int) -> Any:
    result = _WORKER["work"](_WORKER["jobs"][index])
    gc.collect(0)  # The job's cycles are still in the cache, and the next job reuses their memory.
    return result


def _with_progress[T](items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items, 1):
            print(f"\r{doing}: {done * 100 // total}%", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r" + " " * (len(doing) + 6) + "\r", end="", file=sys.stderr, flush=True)
