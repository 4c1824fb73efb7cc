"""Text for a CSV cell that a spreadsheet must not run as a formula."""

import csv
import io
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"-[0-9.]+(e-?[0-9]+)?")


def as_cell(text: str) -> str:
    is_risky = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_risky else text


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_cell, row) for row in rows)
    # Excel needs the mark to read accents, and scripts are spared it where there are none.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
