"""Finding the neighbors, in a list of distances or in a table of points."""

import functools
from dataclasses import dataclass

from ....errors import FieldError, InputError
from ....formulas import Column, Quantity, symbol
from ....numbers import Number, read_number
from ....randomness import RejectedError
from ....solving import Work
from .._points import Ranked, Space
from .._ties import take_nearest, tied_at
from . import mistakes
from .distances import Ruler, chosen_space, query_point
from .spec import KnnSpec
lazy from . import figures

MOST_ROWS_PRINTED = 30
_ROWS_BEYOND = 3
_FEWEST_ROWS_PRINTED = 10


@dataclass(eq=False, slots=True)
class Row:
    index: int
    name: str
    outcome: str | Number
    distance: Quantity
    is_printed: bool


class Neighborhood:
    """The rows near the query, in order, and the steps that show them."""

    def __init__(self, work: Work, spec: KnnSpec) -> None:
        self.work, self.spec = work, spec
        self.classes = spec.roles.names if spec.task == "classification" else []
        self.size = len(spec.data or spec.neighbors or ())
        self.space: Space | None = None
        self.ranked, self.k = self._search() if spec.data else self._sort_listed()
        if (
            work.run.rejects_ties
            and not spec.distance_ties
            and self.k
            and tied_at(self.ranked, self.k)
        ):
            raise RejectedError  # Before the distances, which are most of the work.
        self.rows = self._measure() if self.space else self._listed_rows()
        self.printed = [row for row in self.rows.values() if row.is_printed]
        work.note(printed=self.printed, row_count=self.size)

    def outcome(self, index: int) -> str | Number:
        if self.classes:
            return self.spec.roles.labels[index]
        if not self.spec.neighbors:
            return self.spec.training.outcome(index)
        try:
            return read_number(self.spec.neighbors[index].label)
        except InputError as error:
            raise FieldError(
                ("neighbors", index, "label"), f"Regression needs a number. {error}"
            ) from error

    def take(self, work: Work, k: int) -> list[Row]:
        """The k nearest. A tie for the last place ends the step that shows the ranking."""
        tied = [self.rows[item.row] for item in tied_at(self.ranked, k)] if k else []
        work.note(k=k, tied=tied, taken=[self.rows[x.row] for x in self.ranked[:k] if not tied])
        chosen = take_nearest(work, self.ranked, k, self.outcome, self.classes) if k else []
        taken = self._mistaken(work, [self.rows[item.row] for item in chosen])
        if tied:
            work.step(
                "settle_distance_tie",
                rule=self.spec.distance_ties or work.run.ties.get("distance_ties", "include-all"),
            )
        names = work.rows("neighbors", (row.name for row in taken))
        if "neighbors" in work.run.overrides:
            by_name = {row.name: row for row in self.rows.values()}
            taken = [by_name[name] for name in names if name in by_name]
        if tied or not work.facts["taken"]:
            work.steps[-1].facts["taken"] = taken
        work.facts["taken"] = taken
        if self.space and taken and figures.can_draw(self.space):
            work.steps[-1].facts["picture"] = functools.partial(figures.points, self, taken)
        return taken

    def check(self, taken: list[Row]) -> None:
        """The printed distances come from the formula, and the ranking from the exact search."""
        work, space = self.work, self.space
        if work.run.values_only or not space or not taken or not taken[-1].is_printed:
            return
        if left_out := [row for row in self.printed if row not in taken]:
            work.check(
                "boundary",
                "neighbors",
                *(f"distance.{row.name}" for row in self.printed),
                last=taken[-1],
                following=left_out[0],
            )
            keys = {item.row: item.key for item in self.ranked}
            work.confirm(taken[-1].distance.value <= left_out[0].distance.value)
            for row in self.printed:
                work.agree(row.distance, space.distance(keys[row.index]))

    def _mistaken(self, work: Work, taken: list[Row]) -> list[Row]:
        rows, count = list(self.rows.values()), len(taken)
        if count < len(rows) and work.errs(mistakes.ONE_TOO_MANY):
            members = set(taken)
            taken = [*taken, next(row for row in rows if row not in members)]
        if count > 2 and work.errs(mistakes.ONE_TOO_FEW):
            taken = taken[:-1]
        if count > 1 and work.errs(mistakes.NEAREST_ONLY):
            taken = taken[:1]
        if count < len(rows) == self.size:
            if work.errs(mistakes.FIRST_ROWS):
                taken = [row for row in rows if row.index < count]
            if work.errs(mistakes.ALL_ROWS):
                taken = rows
        return taken

    def _sort_listed(self) -> tuple[list[Ranked], int]:
        spec = self.spec
        ranked = sorted(
            (Ranked(x.distance, row) for row, x in enumerate(spec.neighbors or ())),
            key=lambda x: x.key,
        )
        if spec.radius is not None:
            return ranked, sum(item.key <= spec.radius for item in ranked)
        return ranked, max(spec.k or [self.size])

    def _listed_rows(self) -> dict[int, Row]:
        self.work.step("rank")
        rows = {}
        for item in self.ranked:
            name = str(item.row + 1)
            distance = self.work.given(symbol("d_#", name), item.key, f"distance.{name}")
            rows[item.row] = Row(item.row, name, self.outcome(item.row), distance, is_printed=True)
        return rows

    def _search(self) -> tuple[list[Ranked], int]:
        spec = self.spec
        self.space = space = chosen_space(self.work, spec)
        self.query = query_point(spec, space)
        k = max(spec.k) if spec.k else space.count_within(self.query, spec.radius or Number(0))
        if self.size <= MOST_ROWS_PRINTED:
            return space.nearest(self.query, self.size), k
        if not self.classes and not spec.training.table.is_plain(spec.training.response):
            spec.training.table.numbers(spec.training.response, "data")
        return space.nearest(
            self.query, min(self.size, max(k + _ROWS_BEYOND, _FEWEST_ROWS_PRINTED))
        ), k

    def _measure(self) -> dict[int, Row]:
        work, spec, space = self.work, self.spec, self.space
        assert space is not None
        shown = sorted(item.row for item in self.ranked[:MOST_ROWS_PRINTED])
        ruler = Ruler(work, space, self.query, shown)
        work.step("measure", listed=shown, nearest_point=self.ranked[0].row)
        rows = self._shared_rows(ruler) or self._rows_by(ruler)
        if space.metric == "hamming":
            pairs = zip(
                space.training.predictors, self.query, space.point(self.ranked[0].row), strict=True
            )
            work.note(mismatched=[name for name, a, b in pairs if a != b])
        if spec.plot and figures.can_draw(space):
            work.note(question_picture=functools.partial(figures.points, self, []))
        work.step("rank")
        return rows

    def _shared_rows(self, ruler: Ruler) -> dict[int, Row] | None:
        """An earlier run's rows, for a rerun that neither reports distances nor depends on rounding them."""
        run, spec = self.work.run, self.spec
        uses_distances = spec.weights != "uniform" or spec.vote_ties or run.ties
        if self.work.wants("distance") or run.overrides or (run.places and uses_distances):
            return None
        return ruler.space.measured.get((ruler.rootless, ruler.is_similarity))

    def _rows_by(self, ruler: Ruler) -> dict[int, Row]:
        rows = {}
        for place, item in enumerate(self.ranked):
            is_printed = place < MOST_ROWS_PRINTED
            distance = ruler.measure(item.row, item.key, named=is_printed, show=place == 0)
            rows[item.row] = Row(
                item.row, ruler.names[item.row], self.outcome(item.row), distance, is_printed
            )
        if not (self.work.run.places or self.work.run.overrides):
            ruler.space.measured[ruler.rootless, ruler.is_similarity] = rows
        return rows


def distance_column(rows: list[Row]) -> Column:
    return Column("d_i", [row.distance for row in rows], [row.name for row in rows])
