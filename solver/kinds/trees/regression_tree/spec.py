"""The fields of a regression-tree problem."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Name, PositiveCount
from .._rows import (
    RowsSpec,
    check_leaf_names,
)
from .._splitting import (
    MOST_LISTED,
    SplitRule,
    check_searchable,
)
from .._tree import TestField, TreeField

_MOST_LEAVES = 8


class RegressionTreeSpec(RowsSpec):
    tree: TreeField | None = None
    """`{if: age < 30, yes: R1, no: R2}`, where a branch may be a tree. Without it, one is grown."""
    splits: Annotated[list[TestField], Field(min_length=1, max_length=MOST_LISTED)] | None = None
    """The only splits to try, such as `[age < 30, area = city]`. By default, all."""
    leaves: PositiveCount = 2
    """How many leaves to grow, each time by the split that lowers the RSS most."""
    min_leaf: PositiveCount = 1
    """The fewest observations that a grown leaf may hold."""
    split_ties: SplitRule | None = None
    """Among equally good splits: `first` or `last`, by leaf, then by column, then by cutpoint."""
    query: dict[Name, Name] | None = None
    """A new observation to predict: `{age: 42, area: city}`."""

    steady_fields = ("leaves", "min_leaf")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.tree:
            self.forbids("splits", "leaves", "min_leaf", "split_ties", because="with a tree")
            self.check_columns(self.tree.tests, "tree")
            check_leaf_names(self.tree)
        elif self.splits:
            self.check_columns(self.splits, "splits")
        else:
            check_searchable(self)
        if not 2 <= self.leaves <= _MOST_LEAVES:
            raise FieldError("leaves", f"Give from 2 to {_MOST_LEAVES} leaves.")
        return self
