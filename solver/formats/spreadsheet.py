"""Text for a CSV cell that a spreadsheet must not run as a formula."""

import re

_NUMBER = re.compile(r"-[0-9.]+(e-?[0-9]+)?")


def as_cell(text: str) -> str:
    is_risky = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_risky else text
