"""Observations in a table, and sending them down a tree."""

import functools
from collections.abc import Callable, Iterable, Sequence

from ...errors import FieldError, quoted, suggest
from ...formulas.tree import numbered
from ...numbers import Number
from ...randomness import Draw
from ...solving import Mistake, Work
from ...solving.kind import Data
from ...specs import Name, Spec, Table
from ...specs.table import folded
from ...variants.jitter import Jitter
from ._tree import Row, Test, Tree, read_cell

SWAPPED = Mistake("swapped-branches", "The branches for yes and no are swapped at every split.")
BOUNDARY = Mistake("boundary", "A value equal to a cutpoint is put on the wrong side of it.")
LAST_TURN = Mistake("last-turn", "The wrong branch is taken at the last split.")
FIRST_TURN = Mistake("first-turn", "The wrong branch is taken at the first split.")

MOST_ROWS = 200

type Router = Callable[[Tree, Row], int]


class RowsSpec(Spec):
    data: Table | None = None
    """The observations: `{columns: [...], rows: [[...], ...]}`, or the path of a file."""
    response: Name | None = None
    """The column of `data` that holds the response. By default, the last."""
    row_id: Name | None = None
    """The column of `data` that names the rows. By default they are 1, 2, and so on."""

    @property
    def table(self) -> Table:
        if self.data is None:
            raise FieldError("data", "This field is missing. Add it.")
        if len(self.data) > MOST_ROWS:
            raise FieldError("data", f"Give at most {MOST_ROWS} rows, since each is printed.")
        return self.data

    @property
    def id_column(self) -> str | None:
        return self.row_id and self.table.column(self.row_id, "row_id")

    @property
    def response_column(self) -> str | None:
        return self.table.column(self.response or self.table.columns[-1], "response")

    @property
    def predictor_columns(self) -> list[str]:
        return [x for x in self.table.columns if x not in (self.id_column, self.response_column)]

    @functools.cached_property
    def row_names(self) -> list[str]:
        if not self.id_column:
            return numbered(len(self.table))
        names = list(self.table.labels(self.id_column, "data"))
        if len(set(names)) < len(names):
            raise FieldError("row_id", "Two rows have the same name. Rename one.")
        return names

    @functools.cached_property
    def rows(self) -> list[Row]:
        columns = {folded(x): self.table.cells(x) for x in self.predictor_columns}
        return [
            {name: read_cell(cells[row]) for name, cells in columns.items()}
            for row in range(len(self.table))
        ]

    @functools.cached_property
    def responses(self) -> list[Number]:
        return self.table.numbers(str(self.response_column), "data")

    @functools.cached_property
    def labels(self) -> list[str]:
        """The responses as classes, each spelled as it is where it first appears."""
        spellings: dict[str, str] = {}
        cells = self.table.labels(str(self.response_column), "data")
        return [spellings.setdefault(folded(cell), cell) for cell in cells]

    @functools.cached_property
    def _met(self) -> dict[Test, set[int]]:
        return {}

    def rows_meeting(self, test: Test) -> set[int]:
        """The rows where a test holds. They are kept, since every run of a search asks again."""
        if test not in self._met:
            self._met[test] = {k for k, row in enumerate(self.rows) if test.holds(row)}
        return self._met[test]

    def check_columns(self, tests: Iterable[Test], field: str) -> None:
        for test in tests:
            column = self.table.find(test.predictor)
            if column is None or column not in self.predictor_columns:
                reason = f"The table has no predictor {quoted(test.predictor)}."
                raise FieldError(
                    field, f"{reason} {suggest(test.predictor, self.predictor_columns)}"
                )
            (self.table.numbers if test.is_numeric else self.table.labels)(column, "data")


def query_row(query: dict[str, str], tests: Iterable[Test]) -> Row:
    row = {folded(name): read_cell(text) for name, text in query.items()}
    for test in tests:
        if test.column not in row:
            raise FieldError("query", f"Add a value for {quoted(test.predictor)}.")
        if test.is_numeric and isinstance(row[test.column], str):
            raise FieldError("query", f"Give a number for {quoted(test.predictor)}.")
    return row


def leaf_of(tree: Tree, row: Row, is_misread: Callable[[Tree], object] = lambda _: False) -> int:
    """The position, from the left, of the leaf that the row reaches."""
    if not tree.test:
        return 0
    yes, no = tree.branches
    if tree.test.holds(row) != bool(is_misread(tree)):
        return leaf_of(yes, row, is_misread)
    return len(yes.leaves) + leaf_of(no, row, is_misread)


def router(work: Work, *offered: Mistake) -> Router:
    """`leaf_of`, with whichever of these misreadings the run makes."""
    made = [mistake for mistake in offered if work.errs(mistake)]
    if not made:
        return leaf_of

    def route(tree: Tree, row: Row) -> int:
        last = tree
        while last.test and (below := last.branches[not last.test.holds(row)]).test:
            last = below

        def is_misread(node: Tree) -> bool:
            assert node.test
            applies = {
                SWAPPED: True,
                BOUNDARY: node.test.is_numeric and row[node.test.column] == node.test.cut,
                LAST_TURN: node is last,
                FIRST_TURN: node is tree,
            }
            return any(applies[mistake] for mistake in made)

        return leaf_of(tree, row, is_misread)

    return route


def members(tree: Tree, rows: Sequence[Row], route: Router = leaf_of) -> list[list[int]]:
    """The rows in each leaf."""
    groups: list[list[int]] = [[] for _ in tree.leaves]
    for index, row in enumerate(rows):
        groups[route(tree, row)].append(index)
    return groups


def check_leaf_names(tree: Tree) -> None:
    if len(set(tree.leaves)) < len(tree.leaves):
        raise FieldError("tree", "Give each leaf a name of its own, such as R1 and R2.")


def vary_rows(draw: Draw, spec: RowsSpec, data: Data) -> Data:
    """Keeps the rows' names, deals out the categories anew, and moves the query."""
    if spec.data:
        columns = [list(cells) for cells in zip(*data["data"]["rows"], strict=True)]
        for place, name in enumerate(spec.data.columns):
            if name == spec.id_column:
                columns[place] = spec.row_names
            elif any(isinstance(read_cell(cell), str) for cell in columns[place]):
                columns[place] = draw.shuffled(columns[place])
        data["data"]["rows"] = [list(row) for row in zip(*columns, strict=True)]
    if "query" in data:
        data["query"] = {name: _near(draw, spec, text) for name, text in data["query"].items()}
    return data


def vary_leaves(draw: Draw, spec: Spec, tree: Tree) -> Data:
    """Numbers move a little, and classes change places."""
    leaves = [_near(draw, spec, leaf) for leaf in tree.leaves]
    is_numeric = all(isinstance(read_cell(leaf), Number) for leaf in leaves)
    return dict(tree.grafted(leaves if is_numeric else draw.shuffled(leaves)).as_data())


def _near(draw: Draw, spec: Spec, text: str) -> str:
    value, jitter = read_cell(text), Jitter.for_spec(spec, draw)
    return text if isinstance(value, str) or jitter.holds(value) else jitter.near(value)
