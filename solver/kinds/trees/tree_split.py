"""The impurity of a node or a split: Gini index, entropy and classification error."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Column, Formula, Term, constant, function, greatest, ln, symbol, total
from ...formulas.tree import numbered
from ...numbers import ZERO, Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Count, Name, Probability
from ._drawing import draw_tree
from ._floating import leaf_positions, table_columns
from ._rows import RowsSpec, check_leaf_names, members, vary_rows
from ._sampling import SETTINGS, as_table, named_leaves, random_row, random_tree, used_by
from ._tree import MOST_LEAVES, TreeField

PURITY = Mistake("purity", "Purity is measured, which is 1 less the impurity.")
ONE_CLASS = Mistake("one-class", "Only the first class's term is counted.")
OTHER_BASE = Mistake("other-base", "Base-2 and natural logarithms are mixed up.")
BASE_TEN = Mistake("base-ten", "The calculator's base-10 logarithm is used.")
OTHER_MEASURE = Mistake("other-measure", "The Gini index and the error rate are mixed up.")
UNWEIGHTED = Mistake("unweighted", "The nodes are averaged without regard to their sizes.")
ADDED = Mistake("added", "The nodes' values are added with no weights.")
POOLED = Mistake("pooled", "The nodes are pooled, which gives the impurity before the split.")
WHAT_IS_LEFT = Mistake("what-is-left", "The impurity that is left is given, not its decrease.")

_MOST_CLASSES = 12
_log2 = function(r"\log_2(#)", lambda x: x.ln() / Number(2).ln())

type Counts = Annotated[list[Count], Field(min_length=2, max_length=_MOST_CLASSES)]
type Log = Callable[[Term], Formula]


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
        lists = [*(self.nodes or ()), *filter(None, (self.shares, self.parent, self.classes))]
        if len({len(own) for own in lists}) > 1:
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


def _gini(p: Column, _: Log) -> tuple[Formula, dict[Mistake, Term]]:
    return total(p * (1 - p)), {
        PURITY: total(p**2),
        ONE_CLASS: p[0] * (1 - p[0]),
        OTHER_MEASURE: 1 - greatest(p),
    }


def _entropy(shares: Column, log: Log) -> tuple[Formula, dict[Mistake, Term]]:
    p = shares.take([k for k, share in enumerate(shares) if share.value > 0] or [0])
    return -total(p * log(p)), {
        OTHER_BASE: -total(p * (_log2 if log is ln else ln)(p)),
        BASE_TEN: -total(p * ln(p)) / ln(10),
        ONE_CLASS: -(p[0] * log(p[0])),
    }


def _error_rate(p: Column, _: Log) -> tuple[Formula, dict[Mistake, Term]]:
    return 1 - greatest(p), {PURITY: greatest(p), OTHER_MEASURE: total(p * (1 - p))}


@dataclass(frozen=True)
class Measure:
    letter: str
    phrase: str
    of_shares: Callable[[Column, Log], tuple[Formula, dict[Mistake, Term]]]
    of_counts: Callable[[Formula, Sequence[Formula], Log], Formula]
    """The node's size times its impurity, with no shares formed."""


_MEASURES = {
    "gini": Measure("G", "Gini index", _gini, lambda n, own, _: n - total([c**2 for c in own]) / n),
    "entropy": Measure(
        "D", "entropy", _entropy, lambda n, own, log: total([c * log(n / c) for c in own])
    ),
    "error_rate": Measure(
        "E", "classification error rate", _error_rate, lambda n, own, _: n - greatest(own)
    ),
}


def solve(work: Work, spec: SplitSpec) -> None:
    counts, log = spec.counts, ln if spec.log_base == "e" else _log2
    work.asks(*_MEASURES)
    if spec.tree:
        held = ([spec.row_names[row] for row in own] for own in members(spec.tree, spec.rows))
        work.note(
            tree_figure=functools.partial(draw_tree, spec.tree),
            held=dict(zip(spec.tree.leaves, held, strict=True)),
        )
    sizes = work.column("n_i", (sum(own, ZERO) for own in counts.values()), list(counts))
    n = work.given("n", sum(sizes.values, ZERO))
    work.step("shares", sizes=sizes)

    def shares(own: Sequence[Number], size: Formula) -> Column:
        cells = work.derive_each(None, "p_k", work.column("c", own) / size, show=0)
        return work.column("p_k", own) if spec.shares else cells

    nodes = [shares(own, size) for own, size in zip(counts.values(), sizes, strict=True)]
    whole = shares([sum(own, ZERO) for own in zip(*counts.values(), strict=True)], n)
    work.note(nodes=nodes, whole=whole)
    for name, measure in _MEASURES.items():
        if len(nodes) == 1:
            work.aside(name)
            work.derive(name, measure.letter, *measure.of_shares(whole, log))
        else:
            _split(work, name, nodes, whole, sizes, log)
        if not work.run.values_only:
            _check(work, spec, name, sizes, log)


def _split(
    work: Work, name: str, nodes: list[Column], whole: Column, sizes: Column, log: Log
) -> None:
    measure, n = _MEASURES[name], work.given("n", sum(sizes.values, ZERO))
    letter, by_count = measure.letter, work.spec.weighting == "count"
    work.aside(name)
    cells = [
        work.derive(f"{name}.{key}", symbol(f"{letter}_#", key), *measure.of_shares(p, log))
        for key, p in zip(sizes.keys, nodes, strict=True)
    ]
    own, pooled = Column(f"{letter}_i", cells, sizes.keys), measure.of_shares(whole, log)
    work.aside("weigh", measure=measure.phrase)
    after = work.derive(
        name,
        letter,
        total(sizes * own) if by_count else total(sizes * own) / n,
        {
            UNWEIGHTED: total(own) / len(own),
            ADDED: total(own),
            POOLED: n * pooled[0] if by_count else pooled[0],
        },
    )
    work.aside("decrease", measure=measure.phrase)
    before = work.derive(f"parent_{name}", f"{letter}_0", *pooled)
    fall = (n * before if by_count else before) - after
    work.derive(f"{name}_decrease", rf"\Delta {letter}", fall, {WHAT_IS_LEFT: after})


def _check(work: Work, spec: SplitSpec, name: str, sizes: Column, log: Log) -> None:
    work.check(f"{name}_from_counts", name, f"{name}_decrease")
    summed = total(
        [
            _MEASURES[name].of_counts(constant(size), [constant(c) for c in own if c], log)
            for size, own in zip(sizes.values, spec.counts.values(), strict=True)
        ]
    )
    is_total = spec.shares or (spec.weighting == "count" and len(sizes) > 1)
    again = work.derive(None, None, summed if is_total else summed / sum(sizes.values, ZERO))
    work.agree(again, work.quantities[name])


def second_route(spec: SplitSpec) -> dict[str, Any]:
    table = np.array([[float(count) for count in own] for own in spec.counts.values()])
    if spec.tree:
        table = np.zeros((len(spec.tree.leaves), len(spec.class_names)))
        classes = np.unique(spec.labels, return_inverse=True)[1]
        np.add.at(table, (leaf_positions(spec.tree, table_columns(spec)), classes), 1)
        table = table[table.any(axis=1)]
    table = np.vstack([table, table.sum(axis=0)])
    sizes = table.sum(axis=1)
    p = table / sizes[:, None]
    scale = sizes[-1] if spec.weighting == "count" and len(table) > 2 else 1
    found = {}
    for name, own in {
        "gini": 1 - np.linalg.norm(p, axis=1) ** 2,
        "entropy": -np.log((p**p).prod(axis=1)) / (np.log(2) if spec.log_base == "2" else 1),
        "error_rate": np.sort(p)[:, :-1].sum(axis=1),
    }.items():
        found[name] = scale * np.average(own[:-1], weights=sizes[:-1])
        found[f"parent_{name}"], found[f"{name}_decrease"] = own[-1], scale * own[-1] - found[name]
        found |= {f"{name}.{key}": x for key, x in zip(spec.counts, own, strict=False)}
    return found


def _vary(draw: Draw, spec: SplitSpec, data: Data) -> Data:
    if spec.shares:
        cuts = [0, *sorted(draw.sample(range(1, 20), len(spec.shares) - 1)), 20]
        data["shares"] = [Number(cuts[k + 1] - cuts[k]) / 20 for k in range(len(spec.shares))]
    return vary_rows(draw, spec, data)


KIND = Kind(
    name="tree-split",
    title="The impurity of a split",
    spec=SplitSpec,
    solve=solve,
    second_route=second_route,
    values={
        pattern.format(name): About(
            phrase.replace("…", measure.phrase), 0, None if name == "entropy" else 1
        )
        for name, measure in _MEASURES.items()
        for pattern, phrase in (
            ("{}", "the weighted …"),
            ("{}.*", "the … of node {}"),
            ("parent_{}", "the … before the split"),
            ("{}_decrease", "the decrease in the … that the split brings"),
        )
    },
    conventions={"log_base": ("e", "2"), "weighting": ("share", "count")},
    vary=_vary,
)


def _two_classes(draw: Draw) -> Data:
    story = draw.choice(SETTINGS).story("a classification tree", of_class=True)
    return {"story": story, "classes": ["Yes", "No"]}


def _children(draw: Draw) -> list[list[int]]:
    small, large = draw.choice((10, 20, 25, 40)), draw.choice((50, 60, 75, 80, 100))
    high, low = small * draw.integer(55, 90) // 100, large * draw.integer(8, 40) // 100
    return draw.shuffled([[high, small - high], [low, large - low]])


@KIND.shape("easy")
def one_node(draw: Draw) -> Data:
    size = draw.choice((20, 25, 40, 50, 80, 100))
    low, high = sorted(draw.sample(range(2, size - 1), 2))
    story, classes = draw.choice(
        (
            ("An insurer's tree sorts claims by severity.", ["Minor", "Moderate", "Severe"]),
            ("A life insurer's tree sorts applicants.", ["Preferred", "Standard", "Rated"]),
            ("A lender's tree predicts how loans end.", ["Repaid", "Prepaid", "Default"]),
        )
    )
    nodes, ask = [[low, high - low, size - high]], draw.choice(("gini", "entropy"))
    return {"story": story, "classes": classes, "nodes": nodes, "ask": ["error_rate", ask]}


@KIND.shape("medium")
def weighted_impurity(draw: Draw) -> Data:
    name = draw.choice(("gini", "entropy"))
    return _two_classes(draw) | {"nodes": _children(draw), "ask": [f"{name}.1", name]}


@KIND.shape("medium")
def decrease_from_parent(draw: Draw) -> Data:
    (first, second), name = _children(draw), draw.choice(tuple(_MEASURES))
    parent = [a + b for a, b in zip(first, second, strict=True)]
    draw.require(name != "error_rate" or (first[0] != first[1] and second[0] != second[1]))
    return _two_classes(draw) | {
        "parent": parent,
        "nodes": [first],
        "ask": [name, f"{name}_decrease"],
    }


@KIND.shape("hard")
def better_split(draw: Draw) -> Data:
    parent = [draw.integer(3, 5) * 10, draw.integer(5, 7) * 10]
    cases = {
        name: {"nodes": [[draw.integer(*yes) * 5, draw.integer(*no) * 5]]}
        for name, (yes, no) in zip(
            ("Split A", "Split B"), draw.shuffled([((3, 5), (1, 4)), ((1, 2), (5, 9))]), strict=True
        )
    }
    ask = f"smallest({draw.choice(('gini', 'entropy'))})"
    return _two_classes(draw) | {"parent": parent, "cases": cases, "ask": ask}


@KIND.shape("hard")
def tree_with_rows(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    tree = named_leaves(random_tree(draw, setting.predictors, 3))
    domains = used_by(setting.predictors, tree)
    rows = [
        random_row(draw, domains) | {setting.event_column: draw.choice(("Yes", "No"))}
        for _ in range(draw.integer(9, 12))
    ]
    data = {"tree": tree, "data": as_table(rows)}
    counts = SplitSpec.model_validate({"kind": KIND.name, **data}).counts.values()
    draw.require(len(counts) == 3 and sum(map(all, counts)) >= 2)
    story = setting.story("a classification tree", of_class=True)
    return data | {"story": story, "ask": ["error_rate", draw.choice(("gini", "entropy"))]}
