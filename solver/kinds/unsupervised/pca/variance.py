"""The share of the variance that each component explains, and the scree plot."""

import functools
from collections.abc import Sequence

from ....document import Figure
from ....document.plot import Plot, round_ticks
from ....formulas import Formula, Quantity, Term, sqrt, symbol, total
from ....numbers import ZERO, Number, decimal_text, exact_places
from ....solving import Mistake, Work
from .spec import PcaSpec

DEVIATIONS = Mistake("deviations", "Standard deviations are used in place of variances.")
SQUARED_AGAIN = Mistake(
    "squared-again", "The variances are squared, though they are squares already."
)
LISTED_ONLY = Mistake("listed-only", "The total leaves out the components that are not listed.")
CUMULATIVE = Mistake("cumulative", "A component's own share and the cumulative share are mixed up.")
UNEXPLAINED = Mistake("unexplained", "The share that is not explained is given.")
ONE_SHORT = Mistake("one-short", "The count stops just before the target is reached.")


def from_listed(work: Work, spec: PcaSpec) -> None:
    if spec.component_sds:
        work.step("square")
        sds = work.column("s_j", spec.component_sds)
        variances = work.derive_each("variance", r"\lambda_j", sds**2, {DEVIATIONS: sds})
        work.note(table=(sds, variances))
        cells = variances.cells
    else:
        cells = [
            work.given(symbol(r"\lambda_#", k), x, f"variance.{k}")
            for k, x in enumerate(spec.listed, 1)
        ]
    work.note(scree=functools.partial(draw_scree, spec.listed, spec.decimals))
    work.step("total")
    if (stated := spec.stated_total) is None:
        whole = work.derive("total_variance", "V", total(cells))
    else:
        whole = work.derive("total_variance", "V", stated, {LISTED_ONLY: total(cells)}, show=False)
    explain(work, spec, cells, whole, has_all=stated is None)


def explain(
    work: Work, spec: PcaSpec, variances: Sequence[Quantity], whole: Quantity, *, has_all: bool
) -> None:
    """`has_all` tells whether these components account for the whole."""
    parts: list[Formula] = list(variances)
    bottom: Formula = whole
    if not spec.component_sds and work.errs(DEVIATIONS):
        parts = [sqrt(x) if x.value > 0 else x for x in variances]
        bottom = total(parts) if has_all else sqrt(whole)
    elif has_all and work.errs(SQUARED_AGAIN):
        parts = [x**2 for x in variances]
        bottom = total(parts)
    running = []
    for k, part in enumerate(parts, 1):
        own, so_far = part / bottom, total(parts[:k]) / bottom
        wrong: dict[Mistake, Term] = {CUMULATIVE: so_far, UNEXPLAINED: 1 - own}
        work.aside("pve", number=k)
        work.derive(f"pve.{k}", symbol("PVE_#", k), own, wrong)
        work.aside("cumulative", number=k)
        wrong = {CUMULATIVE: own, UNEXPLAINED: 1 - so_far}
        running.append(work.derive(f"cumulative.{k}", symbol("C_#", k), so_far, wrong))
    work.asks("pve.1")
    if spec.target:
        _count_needed(work, spec.target, running, whole)
    # Where the variances were worked out, their own check says more than this one.
    if work.run.values_only or not spec.listed:
        return
    for k in range(1, len(parts) + 1):
        for name, taken in ((f"pve.{k}", variances[k - 1 : k]), (f"cumulative.{k}", variances[:k])):
            others = [x for x in variances if x not in taken]
            work.check("what_is_left", name)
            rest = (
                total(others)
                if has_all and others
                else work.derive(None, "R", whole - total(taken))
            )
            work.agree(work.derive(None, None, 1 - rest / whole), work.quantities[name])


def _count_needed(work: Work, target: Number, running: list[Quantity], whole: Quantity) -> None:
    count = next((k for k, share in enumerate(running, 1) if share.value >= target), None)
    work.step("needed", running=running, count=count)
    work.steps[-1].used.append(whole)
    work.asks("components_needed")
    if count is None:
        work.undefined(
            "components_needed", "the components that are given fall short of the target"
        )
        return
    work.record("components_needed", "M", count - work.errs(ONE_SHORT))
    work.check("in_variance", "components_needed", count=count)
    bar = work.derive(None, None, work.given(None, target) * whole)
    sums = [
        sum((work.quantities[f"variance.{k}"].value for k in range(1, top + 1)), ZERO)
        for top in (count - 1, count)
    ]
    work.note(sums=sums)
    work.confirm(sums[0] < bar.value <= sums[1])


def draw_scree(variances: Sequence[Number], decimals: int) -> Figure:
    points = list(enumerate(variances, 1))
    plot = Plot(
        (0.6, len(points) + 0.6), (0, float(variances[0]) * 1.15), max(200, 24 * len(points)), 110
    )
    texts = [x.written or decimal_text(x, exact_places(x, 12) or decimals) for x in variances]
    plot.lines(points)
    plot.points(points)
    for point, text in zip(points, texts, strict=True):
        plot.text(point, text, 3, -5, anchor="start")
    plot.x_axis("principal component", [(k, str(k)) for k, _ in points])
    plot.y_axis("variance", round_ticks(plot.y, 6))
    return plot.figure(f"A scree plot. From component 1 on, the variances are {', '.join(texts)}.")
