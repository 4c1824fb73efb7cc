"""The one reader of CSV, TSV and xlsx files, as people save them."""

import csv
import datetime
import io
import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path
lazy import zipfile

lazy import python_calamine

from .. import limits
from ..errors import InputError, quoted
from ..files import decode, read_bytes
from ..numbers.literals import tidy, with_decimal_point
from .fields import clean_text
from .table import Table, check_shape, folded

type Line = tuple[int, list[str]]

_SEPARATORS = "\t;,|"
_SAMPLED_LINES = 60
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PLAIN_COLUMN = re.compile(r"[0-9.\n-]*+")
_THREE_PLACES = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}%?")
_STARTS_LIKE_NUMBER = re.compile(r"[-+−$€£]*[.,]?[0-9][0-9.,%/ eE+-]*")
_NEEDS_CLEANING = re.compile(r"[^!-~]")


def read_table(path: Path, headers: Collection[str] = (), *, as_typed: bool = False) -> Table:
    """Read a table, whose header is the first line with `headers` in it if those are given.

    `as_typed` is for answers, where one person's cell says nothing about how another writes.
    """
    data = read_bytes(path, limits.TABLE_BYTES)
    if not data.startswith(_WORKBOOK_STARTS):
        return parse_table(decode(data), path.name, headers, as_typed=as_typed)
    return _named_errors(
        path.name,
        lambda: _table(
            _workbook_lines(data, headers), path.name, headers, None if as_typed else "."
        ),
    )


def parse_table(
    text: str, source: str, headers: Collection[str] = (), *, as_typed: bool = False
) -> Table:
    """Read a table from its text, such as cells pasted from a spreadsheet."""

    def parse() -> Table:
        if "\0" in text:
            raise InputError("This is not a text table. Save it as CSV (UTF-8) or xlsx.")
        if max(text.count("\n"), text.count("\r")) > limits.TABLE_ROWS * 2:
            raise InputError(f"A table may have up to {limits.TABLE_ROWS:,} rows.")
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(text, candidate))
        if text.count(separator) > limits.TABLE_CELLS:
            raise InputError(f"A table may have up to {limits.TABLE_CELLS:,} cells.")
        usual_mark = None if as_typed else "." if separator == "," else ""
        return _table(_text_lines(text, separator), source, headers, usual_mark)

    return _named_errors(source, parse)


def _named_errors(source: str, read: Callable[[], Table]) -> Table:
    try:
        return read()
    except (ValueError, csv.Error) as error:
        raise InputError(f"{source}: {error}") from error


def _text_lines(text: str, separator: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [(reader.line_num, cells) for cells in reader if any(map(str.strip, cells))]


def _regularity(text: str, separator: str) -> int:
    """How many of the first lines this separator cuts into the same number of cells."""
    start = "\n".join(
        itertools.islice(filter(str.strip, text[:50_000].splitlines()), _SAMPLED_LINES)
    )
    widths = Counter(len(cells) for _, cells in _text_lines(start, separator))
    return max((count for width, count in widths.items() if width > 1), default=0)


def _workbook_lines(data: bytes, headers: Collection[str]) -> list[Line]:
    """The first visible sheet with a table that has these headers, or else with anything."""
    first: list[Line] = []
    try:
        if data.startswith(b"PK"):
            unpacked = sum(
                entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()
            )
            if unpacked > limits.TABLE_BYTES * 4:
                raise InputError("The workbook is too large. Save the sheet as CSV.")
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == python_calamine.SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                lines = [(number, list(map(_cell_text, row))) for number, row in enumerate(rows, 1)]
                filled = [line for line in lines if any(line[1])]
                if any(_could_be_header(cells, headers) for _, cells in filled[:_SAMPLED_LINES]):
                    return filled
                first = first or filled
    except (python_calamine.CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"The workbook cannot be opened ({error}). Save it again.") from error
    return first


def _could_be_header(cells: list[str], headers: Collection[str]) -> bool:
    wanted, filled = set(map(folded, headers)), [folded(cell) for cell in cells if cell.strip()]
    return len(filled) > 1 and len(wanted.intersection(filled)) >= min(2, len(wanted))


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits at most, so 0.1 + 0.2 is the 0.3 that its user sees.
        return f"{cell:.15g}"
    if isinstance(cell, bool):
        return str(cell).upper()
    return cell.isoformat()[:10] if isinstance(cell, datetime.date) else str(cell).strip()


def _table(
    lines: list[Line], source: str, headers: Collection[str], usual_mark: str | None
) -> Table:
    """`usual_mark` is the decimal mark that the file's type implies; None leaves cells as typed."""
    lines = [line for line in lines if not line[1][0].startswith(("# ", "```"))]
    if not lines:
        raise InputError("The table is empty.")
    for _, cells in lines:
        # A spreadsheet may pad each line with thousands of empty cells.
        if len(cells) > limits.TABLE_COLUMNS and not any(cells[limits.TABLE_COLUMNS :]):
            del cells[limits.TABLE_COLUMNS :]
    start = _header_position(lines, headers)
    header = [cell.strip() for cell in lines[start][1]]
    body = [line for line in lines[start + 1 :] if line[1] != header]
    while usual_mark is not None and body and _is_note(body[-1][1], header):
        body.pop()
    width = max(len(cells) for _, cells in lines)
    check_shape([str(place) for place in range(width)], len(body))
    columns: dict[str, list[str]] = {}
    by_place = itertools.zip_longest(*(cells for _, cells in body), fillvalue="")
    for place, (name, raw) in enumerate(itertools.zip_longest(header, by_place)):
        cells = _cleaned(raw or [""] * len(body))
        if name:
            name = " ".join(clean_text(name, limits.LABEL_LENGTH).split())
            check_shape([*columns, name], len(body))
            columns[name] = cells
        elif any(cells) and not _counts_rows(cells):
            line = body[next(row for row, cell in enumerate(cells) if cell)][0]
            raise InputError(
                f"Line {line} has a value in column {place + 1}, which has no name. "
                "Name the column, or put quotes around a value that holds the separator."
            )
    doubts = {} if usual_mark is None else _use_decimal_points(columns, usual_mark)
    rows = list(zip(*columns.values(), strict=True))
    return Table(tuple(columns), rows, source, [number for number, _ in body], doubts)


def _header_position(lines: list[Line], headers: Collection[str]) -> int:
    sample = [[cell for cell in cells if cell.strip()] for _, cells in lines[:_SAMPLED_LINES]]
    for position, cells in enumerate(sample):
        if headers and _could_be_header(cells, headers):
            return position
    # A title above the table fills fewer cells than the rows do. A header may lack its corner.
    widths = Counter(map(len, sample))
    usual = max(widths, key=lambda width: (width > 1, widths[width], width))
    for position, cells in enumerate(sample):
        lacks_corner = not lines[position][1][0].strip() and len(cells) == usual - 1 > 1
        if len(cells) >= usual or lacks_corner:
            if (
                not headers
                and sum(map(_looks_numeric, cells)) * 2 >= len(cells)
                and any(map(_looks_numeric, cells[:2]))
            ):
                raise InputError(
                    f"Line {lines[position][0]} holds numbers where the column names should be. "
                    "Add a line above it that names every column."
                )
            return position
    return 0


def _looks_numeric(cell: str) -> bool:
    return bool(_STARTS_LIKE_NUMBER.fullmatch(cell.strip()))


def _is_note(cells: list[str], header: list[str]) -> bool:
    """Whether this is a lone line of text, such as a source under the table."""
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) == 1 and " " in filled[0].strip() and sum(map(bool, header)) > 2


def _cleaned(cells: Collection[str]) -> list[str]:
    if _NEEDS_CLEANING.search("".join(cells)) or max(map(len, cells)) > limits.LABEL_LENGTH:
        return [" ".join(clean_text(cell).split()) for cell in cells]
    return list(cells)


def _counts_rows(cells: list[str]) -> bool:
    """Whether this is the unnamed index that R and pandas write."""
    first = int(cells[0]) if cells[0] in ("0", "1") else None
    return first is not None and cells == [str(first + row) for row in range(len(cells))]


def _use_decimal_points(
    columns: dict[str, list[str]], usual_mark: str
) -> dict[str, tuple[int, str]]:
    """Rewrite numbers with a decimal point. The whole file is the evidence for what 1,234 means."""
    by_column = {name: _decimal_marks(cells) for name, cells in columns.items()}
    in_file = {mark for marks in by_column.values() for mark in marks or ()}
    doubts: dict[str, tuple[int, str]] = {}
    for name, cells in columns.items():
        if (marks := by_column[name]) is None or "".join(cells).isdigit():
            continue
        own = marks or in_file
        mark = next(iter(own)) if len(own) == 1 else ""
        if mark == "." and _PLAIN_COLUMN.fullmatch("\n".join(cells)):
            continue
        for row, cell in enumerate(map(tidy, cells)):
            if not mark and _THREE_PLACES.fullmatch(cell) and not (usual_mark and "." in cell):
                fix = "Save it without thousands separators, or with a fourth decimal place."
                reason = f"{quoted(cell)} reads two ways. {fix}"
                doubts.setdefault(name, (row, reason))
            elif not cell.isdigit():
                cells[row] = with_decimal_point(cell, mark or ".") or cells[row]
    return doubts


def _decimal_marks(cells: list[str]) -> set[str] | None:
    """The decimal marks that these cells are sure to use. None for a column of text."""
    joined = "\n".join(cells)
    if _PLAIN_COLUMN.fullmatch(joined):
        if "." not in joined:
            return set()
        if re.search(r"\.(?![0-9]{3}(?:\.|$))|(?<![0-9])0?\.|[0-9]{4}\.", joined, re.MULTILINE):
            return {"."}
    marks: set[str] = set()
    texts = 0
    distinct = set(cells) - {""}
    for cell in map(tidy, distinct):
        fits = [mark for mark in ".," if with_decimal_point(cell, mark)]
        texts += not fits
        if texts * 2 > len(distinct):
            return None
        if len(fits) == 1 and ("." in cell or "," in cell):
            marks.add(fits[0])
    return marks
