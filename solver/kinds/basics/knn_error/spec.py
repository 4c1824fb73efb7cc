"""The fields of a problem on the error of KNN."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted
from ....numbers import Number
from ....specs import Model, Name, PositiveCount, Probability, Table, listed
from .._points import Point, PointsSpec, Ranked, Space, unify_labels

type Scheme = Literal["training", "loo", "test"]
type VoteRule = Literal["total-distance", "nearest", "class-order"]

_MOST_ROWS = 10_000
_MOST_NEIGHBORS = 300_000
_TABLE_FIELDS = "test k response row_id predictors metric p scaling task classes".split()


class Group(Model):
    share: Probability
    """The share of the population that is in this group."""
    probability: Probability
    """The true probability of the positive class in it."""
    prediction: Literal["positive", "negative"] | None = None
    """What the fitted classifier predicts for it."""


@dataclass(frozen=True, eq=False)
class Target:
    """A row to predict, with its true response."""

    name: str
    point: Point
    truth: str | Number


class KnnErrorSpec(PointsSpec):
    k: Annotated[list[PositiveCount], listed, Field(min_length=1, max_length=12)] | None = None
    """The number of neighbors, or a list to choose from."""
    test: Table | None = None
    """Test rows, with the same predictors and response. Without them, leave-one-out chooses k."""
    classes: Annotated[list[Name], Field(min_length=2)] | None = None
    """The classes in order, for the rule class-order."""
    vote_ties: Annotated[list[VoteRule], listed] | None = None
    """For a tied vote: total-distance, nearest or class-order; or a list, tried in turn."""
    k_ties: Literal["largest", "smallest"] | None = None
    """Which k to take among those with the same error: largest or smallest."""
    groups: Annotated[list[Group], Field(min_length=1, max_length=12)] | None = None
    """For the Bayes rate: a list of `{share, probability}`, each perhaps with a `prediction`."""

    steady_fields = ("k", "p", "groups.share")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.groups:
            if sum(group.share for group in self.groups) != 1:
                raise FieldError("groups", "The shares must add up to 1. Correct them.")
            if len({group.prediction is None for group in self.groups}) > 1:
                raise FieldError("groups", "Give a prediction for every group, or for none.")
        else:
            self.needs("data", because="without groups")
        if self.data is None:
            self.forbids(
                *_TABLE_FIELDS, "distance_ties", "vote_ties", "k_ties", because="without data"
            )
            return self
        self.needs("k", because="with data")
        if self.task == "regression":
            self.forbids("classes", "vote_ties", "groups", because="in regression")
        if "class-order" in (self.vote_ties or ()):
            self.needs("classes", because="for the rule class-order")
        self._check_sizes(len(self.data), self.k or [])
        return self

    def _check_sizes(self, rows: int, ks: list[int]) -> None:
        if len(set(ks)) < len(ks):
            raise FieldError("k", "List each k once.")
        if max(ks) > rows:
            raise FieldError("k", f"k is {max(ks)}, but there are only {rows} rows. Lower it.")
        if max(ks) == rows and (self._is_named("loo") or (len(ks) > 1 and not self.test)):
            raise FieldError("k", f"Leave-one-out leaves {rows - 1} rows. Give at most that.")
        for name in self.given_fields("data", "test"):
            if (count := len(getattr(self, name))) > _MOST_ROWS:
                raise FieldError(name, f"Every row is predicted, so give at most {_MOST_ROWS:,}.")
            if count * sum(ks) > _MOST_NEIGHBORS:
                raise FieldError(
                    "k", f"With {count:,} rows, k may add up to {_MOST_NEIGHBORS // count:,}."
                )

    def _is_named(self, word: str) -> bool:
        return any(word in name.lower() for name in (*(self.ask or ()), *(self.key or ())))

    @property
    def criterion(self) -> Scheme:
        return "test" if self.test else "loo"

    @property
    def measure(self) -> str:
        return "mse" if self.task == "regression" else "error"

    @property
    def chooses(self) -> bool:
        return len(self.k or ()) > 1 and self.criterion in self.schemes

    @functools.cached_property
    def schemes(self) -> list[Scheme]:
        """Only those that are asked for: each costs a pass over the table, and has its own ties."""
        possible: list[Scheme] = ["training"]
        if max(self.k or [0]) < len(self.training):
            possible.append("loo")
        if self.test:
            possible.append("test")
        choosing = self._is_named("best") or self._is_named("least")
        named = [x for x in possible if self._is_named(x) or (choosing and x == self.criterion)]
        return named or possible

    @property
    def space(self) -> Space:
        return self.training.space(self.metric, self.scaling)

    def ranking(self, target: Target) -> list[Ranked]:
        """Enough of the nearest rows for every k, with or without the target's own row."""
        if target not in self._rankings:
            count = min(max(self.k or [0]) + 2, len(self.training))
            self._rankings[target] = self.space.nearest(target.point, count)
        return self._rankings[target]

    @functools.cached_property
    def _rankings(self) -> dict[Target, list[Ranked]]:
        return {}

    @functools.cached_property
    def outcomes(self) -> Sequence[str | Number]:
        training = self.training
        if self.task == "regression":
            return training.table.numbers(training.response, "data")
        for label in training.classes if self.classes else ():
            if label not in (self.classes or ()):
                raise FieldError("classes", f"The data have a class {quoted(label)}. Add it.")
        return training.labels

    @functools.cached_property
    def training_targets(self) -> list[Target]:
        pairs = enumerate(zip(self.training.names, self.outcomes, strict=True))
        return [Target(name, self.space.point(row), truth) for row, (name, truth) in pairs]

    @functools.cached_property
    def test_columns(self) -> list[str]:
        assert self.test is not None
        names = (*self.training.predictors, self.training.response)
        return [self.test.column(name, "test") for name in names]

    @functools.cached_property
    def test_targets(self) -> list[Target]:
        assert self.test is not None
        test, (*predictors, response) = self.test, self.test_columns
        columns: list[Sequence[str | Number]] = [
            [self.space.read(cell) for cell in test.labels(name, "test")]
            if self.metric == "hamming"
            else test.numbers(name, "test")
            for name in predictors
        ]
        truths: Sequence[str | Number]
        if self.task == "regression":
            truths = test.numbers(response, "test")
        else:
            known = self.training.classes
            truths = unify_labels([*known, *test.labels(response, "test")])[len(known) :]
        points = zip(*columns, strict=True)
        return [Target(f"T{row + 1}", point, truths[row]) for row, point in enumerate(points)]
