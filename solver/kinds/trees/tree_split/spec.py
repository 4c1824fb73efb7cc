"""The fields of a tree-split problem."""

import functools
from collections.abc import Sized
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....formulas.tree import numbered
from ....numbers import Number
from ....specs import Count, Name, Probability
from .._rows import RowsSpec, check_leaf_names, members
from .._tree import MOST_LEAVES, TreeField

_MOST_CLASSES = 12

type Counts = Annotated[list[Count], Field(min_length=2, max_length=_MOST_CLASSES)]


class SplitSpec(RowsSpec):
    nodes: Annotated[list[Counts], Field(min_length=1, max_length=MOST_LEAVES)] | None = None
    """The count of each class in each node: `[[12, 8], [18, 62]]`. One node alone will do."""
    parent: Counts | None = None
    """The counts before the split. What `nodes` leave over makes one more node."""
    shares: Annotated[list[Probability], Field(min_length=2, max_length=_MOST_CLASSES)] | None = (
        None
    )
    """Instead of counts: the share of each class in a single node."""
    tree: TreeField | None = None
    """With `data`: `{if: age < 30, yes: R1, no: R2}`, where a branch may be a tree too."""
    classes: list[Name] | None = None
    """The names of the classes, in the order of the counts."""
    log_base: Literal["e", "2"] = "e"
    """The base of the logarithm in the entropy."""
    weighting: Literal["share", "count"] = "share"
    """Weight each node by its share of the observations, or by their number."""

    @model_validator(mode="before")
    @classmethod
    def _base_as_text(cls, data: Any) -> Any:
        is_number = isinstance(data, dict) and data.get("log_base") == 2
        return data | {"log_base": "2"} if is_number else data

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one("nodes", "shares", "tree")
        if self.tree:
            self.forbids("parent", "classes", because="with a tree")
            self.check_columns(self.tree.tests, "tree")
            check_leaf_names(self.tree)
            if len(set(self.labels)) > _MOST_CLASSES:
                raise FieldError("response", f"Name a column with up to {_MOST_CLASSES} classes.")
        else:
            self.forbids("data", "response", "row_id", because="without a tree")
        if self.shares:
            self.forbids("parent", because="with shares")
            if sum(self.shares) != 1:
                raise FieldError("shares", "These must add up to 1.")
        lists: list[Sized | None] = [*(self.nodes or ()), self.shares, self.parent, self.classes]
        if len({len(own) for own in lists if own}) > 1:
            raise FieldError(source, "Give every list one entry for each class.")
        if any(not any(own) for own in self.nodes or ()):
            raise FieldError("nodes", "A node has no observations. Remove it.")
        if any(count < 0 for own in self.counts.values() for count in own):
            raise FieldError(
                "parent", "The nodes hold more of a class than this. Check the counts."
            )
        return self

    @property
    def class_names(self) -> list[str]:
        if self.tree:
            return sorted(set(self.labels))
        size = len(next(iter(self.counts.values())))
        return self.classes or [f"class {number}" for number in numbered(size)]

    @functools.cached_property
    def counts(self) -> dict[str, list[Number]]:
        """By node, leaving out any that is empty. Shares stand as the counts of a node of size 1."""
        if self.shares:
            return {"1": self.shares}
        rows = [list(own) for own in self.nodes or ()]
        if self.tree:
            groups = [[self.labels[row] for row in own] for own in members(self.tree, self.rows)]
            rows = [[own.count(name) for name in self.class_names] for own in groups]
        elif self.parent:
            rows.append([whole - sum(own) for whole, *own in zip(self.parent, *rows, strict=True)])
        names = self.tree.leaves if self.tree else numbered(len(rows))
        return {x: list(map(Number, own)) for x, own in zip(names, rows, strict=True) if any(own)}
