"""The steps of a pruning problem."""

import functools

from ....document import Figure
from ....formulas import Quantity, Term, constant, greatest, least, symbol, total
from ....solving import Mistake, Work
from ....specs.fields import number_text
from ..._best import CHOICES, lowest, settle
from .._drawing import Sketch, draw_sketch
from .spec import PruningSpec

NO_PENALTY = Mistake("no-penalty", "The penalty for the leaves is left out.")
COUNTS_SPLITS = Mistake("counts-splits", "The penalty counts the splits, not the leaves.")
COUNTS_NODES = Mistake("counts-nodes", "The penalty counts every node, not just the leaves.")
LARGEST = Mistake("largest", "The largest value is taken in place of the smallest.")
ALL_LEAVES = Mistake("all-leaves", "The rise is divided by all the leaves, not by those lost.")
NOT_PER_LEAF = Mistake("not-per-leaf", "The rise is not divided by the number of leaves lost.")
OWN_ERROR = Mistake("own-error", "The error after pruning is used in place of its rise.")

_RULES = {"smallest": "take the smallest tied subtree", "largest": "take the largest tied subtree"}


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
    costs: dict[str, Quantity] = {}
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
