"""Print the benchmark's tables as Markdown: `make bench`, or `make bench ROWS="peer kinds"`."""

import functools
import sys
import tempfile
from pathlib import Path

import kinds
import peer
import sizes
import study

TABLES = {
    "peer": peer.table,
    "recorded": functools.partial(peer.table, use_r=False),
    "sizes": sizes.table,
    "kinds": kinds.table,
    "study": study.table,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or ("peer", "sizes", "kinds", "study"):
        with tempfile.TemporaryDirectory() as folder:
            for line in TABLES[name](Path(folder)):
                print(line, flush=True)
        print()
