"""`--watch`: doing a job again whenever one of its files is saved."""

import sys
from collections.abc import Callable
from pathlib import Path

import watchfiles

from ..errors import InputError
from ..variants.sources import SPEC_SUFFIXES, spec_files

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_READY_MILLISECONDS = 200


def run_on_each_save(job: Callable[[], None], sources: list[str]) -> None:
    """A faulty save is reported, and leaves the last good output in place."""
    files = {path.resolve() for source in sources for path in spec_files(source)}
    if not files:
        raise InputError("--watch needs a spec file or a folder to watch.")
    folders = {Path(source).resolve() for source in sources if Path(source).is_dir()}

    def is_input(_: object, name: str) -> bool:
        path, suffix = Path(name), Path(name).suffix.lower()
        is_new_spec = path.parent in folders and suffix in SPEC_SUFFIXES[:2]
        return path in files or is_new_spec or suffix in _TABLE_SUFFIXES

    # Editors save by replacing a file, so its folder is watched. The first run waits until the
    # watch is in place, which a timeout shows, so that no save is missed.
    saves = watchfiles.watch(
        *{path.parent for path in files},
        watch_filter=is_input,
        recursive=False,
        rust_timeout=_READY_MILLISECONDS,
        yield_on_timeout=True,
    )
    for turn, changes in enumerate(saves):
        if changes or not turn:
            try:
                job()
            except InputError as error:
                print(f"stepkey: {error}", file=sys.stderr)
            sys.stdout.flush()
            print("Watching for changes. Ctrl-C stops.", file=sys.stderr, flush=True)
