"""The steps of a tree-split problem."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....formulas import Column, Formula, Term, constant, function, greatest, ln, symbol, total
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from .._drawing import draw_tree
from .._rows import members
from .spec import SplitSpec

PURITY = Mistake("purity", "Purity is measured, which is 1 less the impurity.")
ONE_CLASS = Mistake("one-class", "Only the first class's term is counted.")
OTHER_BASE = Mistake("other-base", "Base-2 and natural logarithms are mixed up.")
BASE_TEN = Mistake("base-ten", "The calculator's base-10 logarithm is used.")
OTHER_MEASURE = Mistake("other-measure", "The Gini index and the error rate are mixed up.")
UNWEIGHTED = Mistake("unweighted", "The nodes are averaged without regard to their sizes.")
ADDED = Mistake("added", "The nodes' values are added with no weights.")
POOLED = Mistake("pooled", "The nodes are pooled, which gives the impurity before the split.")
WHAT_IS_LEFT = Mistake("what-is-left", "The impurity that is left is given, not its decrease.")
_log2 = function(r"\log_2(#)", lambda x: x.ln() / Number(2).ln())
type Log = Callable[[Term], Formula]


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


MEASURES = {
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
    work.asks(*MEASURES)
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
    for name, measure in MEASURES.items():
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
    measure, n = MEASURES[name], work.given("n", sum(sizes.values, ZERO))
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
    work.check(f"{name}_from_counts", *(x for x in work.values if x.startswith(name)))
    summed = total(
        [
            MEASURES[name].of_counts(constant(size), [constant(c) for c in own if c], log)
            for size, own in zip(sizes.values, spec.counts.values(), strict=True)
        ]
    )
    is_total = spec.shares or (spec.weighting == "count" and len(sizes) > 1)
    again = work.derive(None, None, summed if is_total else summed / sum(sizes.values, ZERO))
    work.agree(again, work.quantities[name])
