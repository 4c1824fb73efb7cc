"""Cost-complexity pruning: the best subtree for a penalty, and the weakest link."""

import functools
import itertools
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...document import Figure
from ...errors import FieldError, quoted, suggest
from ...formulas import Quantity, Term, constant, greatest, least, symbol, total
from ...numbers import ZERO, Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Name, NonNegative, PositiveCount, Spec, listed
from ...specs.fields import number_text
from .._best import CHOICES, lowest, settle
from ._drawing import Sketch, draw_sketch
from ._sampling import SETTINGS

NO_PENALTY = Mistake("no-penalty", "The penalty for the leaves is left out.")
COUNTS_SPLITS = Mistake("counts-splits", "The penalty counts the splits, not the leaves.")
COUNTS_NODES = Mistake("counts-nodes", "The penalty counts every node, not just the leaves.")
LARGEST = Mistake("largest", "The largest value is taken in place of the smallest.")
ALL_LEAVES = Mistake("all-leaves", "The rise is divided by all the leaves, not by those lost.")
NOT_PER_LEAF = Mistake("not-per-leaf", "The rise is not divided by the number of leaves lost.")
OWN_ERROR = Mistake("own-error", "The error after pruning is used in place of its rise.")

_RULES = {"smallest": "take the smallest tied subtree", "largest": "take the largest tied subtree"}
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


def solve(work: Work, spec: PruningSpec) -> None:
    work.note(tree_figure=functools.partial(_figure, spec))
    if spec.alpha is not None:
        _best_subtree(work, spec, work.given(r"\alpha", spec.alpha))
    _weakest_link(work, spec)
    work.asks(
        *(("critical_alpha", "weakest_link") if spec.alpha is None else ("least_cost", "best"))
    )


def _best_subtree(work: Work, spec: PruningSpec, alpha: Quantity) -> None:
    sizes = spec.leaves or {name: len(ends) for name, ends in spec.subtrees.items()}
    errors = spec.rss if spec.leaves else {x: spec.error(own) for x, own in spec.subtrees.items()}
    work.step("costs", sizes=sizes, errors=errors)
    costs = {}
    for name, size in sizes.items():
        error, count = work.given("R", errors[name]), work.given("|T|", size)
        wrong: dict[Mistake, Term] = {
            NO_PENALTY: error,
            COUNTS_SPLITS: error + alpha * (count - 1),
            COUNTS_NODES: error + alpha * (2 * count - 1),
        }
        costs[name] = work.derive(
            f"cost.{name}", symbol("C_#", name), error + alpha * count, wrong, show=not costs
        )
    sign = -1 if work.errs(LARGEST) else 1
    tied = lowest({name: costs[name].value * sign for name in sorted(sizes, key=sizes.__getitem__)})
    best = settle(work, "subtree_ties", _RULES, tied)
    work.step("choose", best=best)
    pick = least if sign > 0 else greatest
    work.derive("least_cost", "C", pick(list(costs.values())))
    work.record("best_size", "|T|", sizes[best])
    evidence = "least_cost" if len(sizes) < CHOICES else None
    work.label("best", best, evidence=evidence, options=list(sizes))
    if work.run.values_only or len(sizes) == 1:
        return
    rival = min((name for name in sizes if name != best), key=lambda name: costs[name].value)
    small, large = sorted((best, rival), key=sizes.__getitem__)
    work.check(
        "margin",
        "best",
        "least_cost",
        "best_size",
        *(f"cost.{x}" for x in sizes),
        pair=(small, large),
    )
    saved = work.derive(None, r"\text{error saved}", constant(errors[small]) - errors[large])
    paid = work.derive(
        None, r"\text{penalty added}", alpha * (constant(sizes[large]) - sizes[small])
    )
    work.note(saved=saved, paid=paid)
    work.agree(saved - paid, costs[small] - costs[large])


def _weakest_link(work: Work, spec: PruningSpec) -> None:
    """Each link has an error and a size once it is cut, and another pair as it stands."""
    if sizes := spec.leaves:
        full = max(sizes, key=sizes.__getitem__)
        cuts = {
            name: (spec.rss[name], size, [spec.rss[full]], sizes[full])
            for name, size in sizes.items()
            if name != full
        }
    else:
        cuts = {
            name: (spec.rss[name], 1, [spec.rss[end] for end in ends], len(ends))
            for name in spec.splits
            for ends in [spec.ends(name)]
        }
    work.aside("links")
    links = {}
    for name, (error, size, before, count) in cuts.items():
        rise = constant(error) - total(before)
        lost = constant(count) - size
        wrong: dict[Mistake, Term] = {
            ALL_LEAVES: rise / count,
            NOT_PER_LEAF: rise,
            OWN_ERROR: constant(error) / lost,
        }
        links[name] = work.derive(f"link.{name}", symbol("g_#", name), rise / lost, wrong)
    own = list(links.values())
    work.aside("weakest_link")
    alpha = work.derive("critical_alpha", r"\alpha^*", least(own), {LARGEST: greatest(own)})
    weakest = [name for name, link in links.items() if link.value == alpha.value] or lowest(
        {name: link.value for name, link in links.items()}
    )
    work.label(
        "weakest_link", " and ".join(weakest), evidence="critical_alpha", options=list(links)
    )
    work.steps[-1].uses_all_before = False
    work.note(weakest=weakest)
    if not work.run.values_only:
        error, size, before, count = cuts[weakest[0]]
        work.check("break_even", "critical_alpha", "weakest_link", *(f"link.{x}" for x in links))
        work.agree(
            work.derive(None, r"\text{pruned}", constant(error) + alpha * size),
            work.derive(None, r"\text{kept}", total(before) + alpha * count),
        )


def _figure(spec: PruningSpec) -> Figure:
    def label(node: str) -> str:
        return f"{node} ({number_text(spec.rss[node])})"

    def sketch(node: str) -> Sketch:
        return Sketch(label(node), [sketch(child) for child in spec.splits.get(node, ())])

    splits = (
        f"{label(x)} splits into {label(a)} and {label(b)}." for x, (a, b) in spec.splits.items()
    )
    return draw_sketch(sketch(spec.root), " ".join(["A tree.", *splits]))


def second_route(spec: PruningSpec) -> dict[str, Any]:
    """Lists every subtree, and finds the first penalty at which one catches the full tree."""

    def every(node: str) -> list[list[str]]:
        below = [every(child) for child in spec.splits.get(node, ())]
        return [[node], *(a + b for a, b in (itertools.product(*below) if below else ()))]

    def line(ends: list[str]) -> tuple[float, int]:
        return sum(float(spec.rss[end]) for end in ends), len(ends)

    named = {name: (float(spec.rss[name]), size) for name, size in (spec.leaves or {}).items()}
    lines = list(named.values()) or [line(ends) for ends in every(spec.root)]
    top, most = max(lines, key=lambda own: own[1])
    alpha = min((error - top) / (most - size) for error, size in lines if size < most)
    if spec.children:
        cuts = {name: line(spec.ends(spec.root, [name])) for name in spec.splits}
        named = {f"T{size}": (error, size) for error, size in sorted(lines, reverse=True)}
        if spec.candidates:
            named = {x: line(spec.ends(spec.root, cut)) for x, cut in spec.candidates.items()}
    else:
        cuts = {name: own for name, own in named.items() if own[1] < most}
    level = [
        x for x, own in cuts.items() if np.isclose(np.dot(own, (1, alpha)), top + alpha * most)
    ]
    found: dict[str, Any] = {"critical_alpha": alpha, "weakest_link": " and ".join(level)}
    if spec.alpha is not None:
        costs = {name: np.dot(own, (1, float(spec.alpha))) for name, own in named.items()}
        side = -1 if spec.subtree_ties == "largest" else 1
        best = min(costs, key=lambda name: (round(costs[name], 9), side * named[name][1]))
        found |= {"best": best, "least_cost": costs[best], "best_size": named[best][1]}
        found |= {f"cost.{name}": cost for name, cost in costs.items()}
    return found


def _vary(draw: Draw, spec: PruningSpec, data: Data) -> Data:
    """Scales what each split saves, so that no split comes to raise the error."""

    def scaled(value: Number) -> Number:
        grain = 1 if value.is_integer else 100
        return Number(round((value * grain * draw.integer(70, 140) / 100).limits()[0])) / grain

    errors: dict[str, Number] = {}

    def fill(node: str) -> Number:
        below = spec.splits.get(node, ())
        errors[node] = scaled(spec.rss[node] - spec.error(below)) + sum(map(fill, below), ZERO)
        return errors[node]

    if sizes := spec.leaves:
        old = new = ZERO
        for name in sorted(sizes, key=sizes.__getitem__, reverse=True):
            errors[name] = new = new + scaled(spec.rss[name] - old)
            old = spec.rss[name]
    else:
        fill(spec.root)
    return data | {"rss": {name: errors[name] for name in spec.rss}}


KIND = Kind(
    name="pruning",
    title="Cost-complexity pruning",
    spec=PruningSpec,
    solve=solve,
    second_route=second_route,
    values={
        "cost.*": About("the cost-complexity criterion of subtree {}", 0),
        "least_cost": About("the cost-complexity criterion of the best subtree", 0),
        "best": About("the subtree that cost-complexity pruning selects"),
        "best_size": About("the number of leaves of the best subtree", 1, whole=True),
        "link.*": About(r"the value of $\alpha$ at which pruning to {} breaks even", 0),
        "critical_alpha": About(r"the value of $\alpha$ above which the full tree is pruned", 0),
        "weakest_link": About("the weakest link"),
    },
    vary=_vary,
)


def _story(draw: Draw) -> Data:
    return {"story": draw.choice(SETTINGS).story("a regression tree"), "decimals": 2}


def _sequence(draw: Draw, sizes: list[int]) -> Data:
    errors, saving = [draw.integer(40, 200)], draw.integer(3, 12)
    for large, small in itertools.pairwise(reversed(sizes)):
        errors.append(errors[-1] + saving * (large - small) + draw.integer(0, 3))
        saving += draw.integer(4, 14)
    names = [f"T{number}" for number in range(1, len(sizes) + 1)]
    return _story(draw) | {
        "rss": dict(zip(names, reversed(errors), strict=True)),
        "leaves": dict(zip(names, sizes, strict=True)),
    }


def _tree(draw: Draw, splits: int) -> Data:
    names, children = iter("BCDEFGHJKLMN"), {}
    ends = ["A"]
    for _ in range(splits):
        node = ends.pop(draw.integer(0, min(1, len(ends) - 1)))
        children[node] = [next(names), next(names)]
        ends += children[node]
    errors = {end: draw.integer(8, 60) for end in ends}
    for depth, (node, (left, right)) in enumerate(reversed(children.items())):
        errors[node] = errors[left] + errors[right] + draw.integer(4, 40) + 6 * depth
    return _story(draw) | {"rss": dict(sorted(errors.items())), "children": children}


@KIND.shape("easy")
def least_cost(draw: Draw) -> Data:
    data = _sequence(draw, sorted(draw.sample(range(1, 9), 4)))
    return data | {"alpha": draw.integer(6, 35), "ask": ["cost.T2", "least_cost"]}


@KIND.shape("medium")
def best_candidate(draw: Draw) -> Data:
    data = _tree(draw, 4)
    spec = PruningSpec.model_validate({"kind": KIND.name, **data})
    cuts: dict[tuple[str, ...], list[str]] = {}
    for size in range(3):
        for cut in itertools.combinations(list(spec.splits)[1:], size):
            cuts.setdefault(tuple(spec.ends("A", cut)), list(cut))
    chosen = draw.sample(list(cuts.values()), CHOICES)
    candidates = dict(zip(("I", "II", "III", "IV", "V"), chosen, strict=True))
    return data | {
        "alpha": draw.integer(12, 40),
        "candidates": candidates,
        "ask": ["cost.I", "best"],
    }


@KIND.shape("medium")
def break_even_penalty(draw: Draw) -> Data:
    sizes = [draw.integer(1, 2), draw.integer(3, 4), draw.integer(6, 9)]
    return _sequence(draw, sizes) | {"ask": "critical_alpha"}


@KIND.shape("hard")
def weakest_link(draw: Draw) -> Data:
    return _tree(draw, draw.integer(3, 4)) | {"ask": "critical_alpha"}


@KIND.shape("hard")
def best_of_all_subtrees(draw: Draw) -> Data:
    return _tree(draw, 4) | {"alpha": draw.integer(12, 40), "ask": ["critical_alpha", "least_cost"]}
