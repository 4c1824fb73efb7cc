"""The fields of a pruning problem."""

import functools
import itertools
from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....numbers import ZERO, Number
from ....specs import Name, NonNegative, PositiveCount, Spec, listed

_MOST_NODES = 31


class PruningSpec(Spec):
    rss: Annotated[dict[Name, NonNegative], Field(min_length=2, max_length=_MOST_NODES)]
    """By name: the error of each node if it were a leaf, or with `leaves`, of each subtree."""
    children: dict[Name, Annotated[list[Name], Field(min_length=2, max_length=2)]] | None = None
    """The two nodes under each node that splits: `{A: [B, C], C: [D, E]}`."""
    leaves: dict[Name, PositiveCount] | None = None
    """Instead of `children`: the number of leaves of each subtree in `rss`."""
    alpha: NonNegative | None = None
    """The penalty for each leaf."""
    candidates: (
        Annotated[dict[Name, Annotated[list[Name], listed]], Field(min_length=1, max_length=20)]
        | None
    ) = None
    """The subtrees to compare, each by the nodes that become leaves: `{I: [], II: [C]}`."""
    loss: Literal["rss", "misclassified"] = "rss"
    """What the numbers in `rss` are. For a classification tree, counts of errors."""
    subtree_ties: Literal["smallest", "largest"] | None = None
    """Among subtrees of equal cost: `smallest` or `largest`."""

    steady_fields = ("leaves", "rss")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.exactly_one("children", "leaves") == "children":
            self._check_tree()
        else:
            self.forbids("candidates", because="with leaves")
            sizes = self.leaves or {}
            if set(sizes) != set(self.rss):
                raise FieldError("leaves", "Give the same names here as in rss.")
            if len(set(sizes.values())) < len(sizes):
                raise FieldError("leaves", "Keep only the best subtree of each size.")
            errors = [self.rss[name] for name in sorted(sizes, key=sizes.__getitem__)]
            if errors != sorted(errors, reverse=True):
                raise FieldError("rss", "Training error cannot rise with more leaves. Check these.")
        if self.candidates:
            self.needs("alpha", because="with candidates")
        for name in itertools.chain(*(self.candidates or {}).values()):
            if name not in self.splits:
                reason = f"{quoted(name)} is not a node that splits."
                raise FieldError("candidates", f"{reason} {suggest(name, self.splits)}")
        return self

    def _check_tree(self) -> None:
        below = [name for pair in self.splits.values() for name in pair]
        if unknown := [name for name in (*self.splits, *below) if name not in self.rss]:
            raise FieldError("rss", f"Add the node {quoted(unknown[0])}.")
        is_tree = len(set(below)) == len(below) == len(self.rss) - 1
        if not is_tree or len(self.ends(self.root)) != len(self.splits) + 1:
            raise FieldError(
                "children", "Put each node of rss but the root under exactly one node."
            )
        for name, (left, right) in self.splits.items():
            if self.rss[left] + self.rss[right] > self.rss[name]:
                raise FieldError(
                    ("rss", name),
                    "A split cannot raise the error, so this is at least its children's sum.",
                )

    @property
    def splits(self) -> dict[str, list[str]]:
        return self.children or {}

    @functools.cached_property
    def root(self) -> str:
        return next(x for x in self.rss if all(x not in pair for pair in self.splits.values()))

    def ends(self, node: str, cut: Collection[str] = ()) -> list[str]:
        """The leaves under a node, once the nodes in `cut` are made leaves."""
        if node in cut or node not in self.splits:
            return [node]
        return [end for child in self.splits[node] for end in self.ends(child, cut)]

    def error(self, ends: Collection[str]) -> Number:
        return sum((self.rss[end] for end in ends), ZERO)

    @functools.cached_property
    def subtrees(self) -> dict[str, list[str]]:
        """The leaves of each candidate. By default, of the best subtree of each size."""
        if self.candidates:
            return {name: self.ends(self.root, cut) for name, cut in self.candidates.items()}
        best = self._best_by_size(self.root)
        return {f"T{size}": best[size] for size in sorted(best)}

    def _best_by_size(self, node: str) -> dict[int, list[str]]:
        best = {1: [node]}
        below = [self._best_by_size(child).values() for child in self.splits.get(node, ())]
        for left, right in itertools.product(*below) if below else ():
            ends = left + right
            best[len(ends)] = min(best.get(len(ends), ends), ends, key=self.error)
        return best
