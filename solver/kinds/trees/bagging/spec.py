"""The fields of a bagging problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import Number
from ....specs import (
    Model,
    Name,
    NonNegative,
    Numbers,
    OpenProbability,
    PositiveCount,
    Probability,
    Spec,
)
from .._tree import read_cell

_MOST_LISTED = 50
_MOST_PREDICTORS = 1_000
_MOST_ROWS = 1_000_000

_COMPANIONS = {
    "probabilities": ("classes", "vote_ties"),
    "predictions": (),
    "trees": ("responses", "task", "vote_ties"),
    "predictors": ("per_split", "excluded_probability", "strong", "task"),
    "correlation": ("tree_variance", "tree_count"),
    "rows": ("tree_count",),
}

type Cells = Annotated[list[Name], Field(min_length=1, max_length=_MOST_LISTED)]


class BaggedTree(Model):
    sample: Annotated[list[PositiveCount], Field(min_length=1, max_length=_MOST_LISTED)]
    """The observations in its bootstrap sample, by number."""
    predictions: Cells
    """Its prediction for each training observation, in order."""


class BaggingSpec(Spec):
    probabilities: (
        Annotated[list[Probability], Field(min_length=1, max_length=_MOST_LISTED)] | None
    ) = None
    """Each tree's probability of the first class, for one observation."""
    classes: Annotated[list[Name], Field(min_length=2, max_length=2)] = Field(
        ["positive", "negative"]
    )
    """The two classes. `probabilities` are those of the first."""
    vote_ties: Literal["first-class", "last-class"] | None = None
    """For an even vote or a probability of 1/2: `first-class` or `last-class`."""
    predictions: Numbers | None = None
    """Each regression tree's prediction for one observation."""
    trees: Annotated[list[BaggedTree], Field(min_length=1, max_length=20)] | None = None
    """For the out-of-bag error: `[{sample: [1, 1, 3], predictions: [5, 7, 6]}, ...]`."""
    responses: Cells | None = None
    """With `trees`: the true response of each training observation."""
    task: Literal["regression", "classification"] | None = None
    """Sets the usual number of predictors for a split. With `trees`, numbers mean regression."""
    predictors: PositiveCount | None = None
    """The number of predictors of a random forest, p."""
    per_split: PositiveCount | None = None
    """The number that each split may use, m. By default √p or p/3 by `task`, rounded down."""
    excluded_probability: OpenProbability | None = None
    """Instead of `per_split`: the chance that a split cannot use a given predictor."""
    strong: PositiveCount | None = None
    """The number of strong predictors, for the chance that a split may use one of them."""
    correlation: Probability | None = None
    """The correlation between any two trees' predictions."""
    tree_variance: NonNegative | None = None
    """The variance of one tree's prediction."""
    tree_count: PositiveCount | None = None
    """The number of trees, with `correlation` or `rows`."""
    rows: PositiveCount | None = None
    """The number of training observations, for how often one is out of bag."""

    steady_fields = ("trees", "strong", "excluded_probability")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one(*_COMPANIONS)
        others = {x for own in _COMPANIONS.values() for x in own} - set(_COMPANIONS[source])
        self.forbids(*sorted(others), because=f"with {source}")
        if source in ("correlation", "rows"):
            self.needs(*_COMPANIONS[source], because=f"with {source}")
        if self.classes[0] == self.classes[1]:
            raise FieldError("classes", "Name two different classes.")
        if (self.rows or 0) > _MOST_ROWS:
            raise FieldError("rows", f"Give at most {_MOST_ROWS:,}.")
        if self.trees:
            self._check_trees(self.trees)
        if self.predictors:
            self._check_forest(self.predictors)
        return self

    def _check_trees(self, trees: list[BaggedTree]) -> None:
        self.needs("responses", because="with trees")
        count = len(self.responses or ())
        for index, tree in enumerate(trees):
            if len(tree.predictions) != count:
                reason = f"Give {count} predictions, one for each response."
                raise FieldError(("trees", index, "predictions"), reason)
            if max(tree.sample) > count:
                raise FieldError(("trees", index, "sample"), f"Use the numbers 1 to {count}.")
            if self.is_regression and not _are_numbers(tree.predictions):
                raise FieldError(("trees", index, "predictions"), "Give numbers here.")
        if self.is_regression and not _are_numbers(self.responses or []):
            raise FieldError("responses", "Give numbers here, or remove task.")

    def _check_forest(self, count: int) -> None:
        if not self.at_most_one("per_split", "excluded_probability"):
            self.needs("task", because="without per_split")
        if count > _MOST_PREDICTORS:
            raise FieldError("predictors", f"Give at most {_MOST_PREDICTORS:,}.")
        for name in self.given_fields("per_split", "strong"):
            if getattr(self, name) > count:
                raise FieldError(name, f"There are only {count} predictors. Give that or fewer.")
        if self.excluded_probability and not (self.excluded_probability * count).is_integer:
            raise FieldError("excluded_probability", f"Give a multiple of 1/{count}.")

    @property
    def is_regression(self) -> bool:
        return self.task == "regression" if self.task else _are_numbers(self.responses or [])


def _are_numbers(cells: list[str]) -> bool:
    return all(isinstance(read_cell(cell), Number) for cell in cells)
