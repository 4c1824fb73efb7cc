"""The fields of a boosting problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Name, Num, Positive, PositiveCount
from .._rows import RowsSpec
from .._splitting import (
    SplitRule,
    check_searchable,
)
from .._tree import TreeField, leaf_numbers

_MOST_TREES = 8


class BoostingSpec(RowsSpec):
    shrinkage: Positive | None = None
    """The learning rate λ, at most 1."""
    trees: Annotated[list[TreeField], Field(min_length=1, max_length=_MOST_TREES)] | None = None
    """The fitted trees, in order: `[{if: age < 30, yes: 12, no: 8}, ...]`."""
    rounds: PositiveCount | None = None
    """Instead of `trees`: how many stumps to fit to `data`."""
    outputs: Annotated[list[Num], Field(min_length=1, max_length=50)] | None = None
    """Instead of `trees`: what each tree gives for one observation, before shrinkage."""
    query: dict[Name, Name] | None = None
    """An observation to predict: `{age: 42}`."""
    actual: Num | None = None
    """The true response of that one observation, for its residual."""
    prediction: Num | None = None
    """With `outputs`, instead of `shrinkage`: the boosted prediction, to work back from."""
    start: Literal["zero", "mean"] = "zero"
    """The model before the first tree: 0, or the mean response of `data`."""
    split_ties: SplitRule | None = None
    """Among equally good stumps: `first` or `last`, by column and then by cutpoint."""

    steady_fields = ("rounds",)

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one("trees", "rounds", "outputs")
        self.exactly_one("shrinkage", "prediction")
        if self.shrinkage and self.shrinkage > 1:
            raise FieldError("shrinkage", "Give a number above 0 and at most 1.")
        if source == "outputs":
            self.forbids("data", "query", because="with outputs")
        else:
            self.forbids("prediction", because="without outputs")
        if source != "rounds":
            self.forbids("split_ties", because="without rounds")
        elif (self.rounds or 0) > _MOST_TREES:
            raise FieldError("rounds", f"Give at most {_MOST_TREES}.")
        else:
            check_searchable(self)
        if self.start == "mean":
            self.needs("data", because="to start from the mean")
        if not self.data:
            self.forbids("response", "row_id", because="without data")
        if source != "outputs" and not self.query:
            self.needs("data", because="without a query")
            self.forbids("actual", because="without a query")
        for index, tree in enumerate(self.trees or ()):
            leaf_numbers(tree, ("trees", index))
            if self.data:
                self.check_columns(tree.tests, "trees")
        return self
