"""Ridge and lasso estimates where they have a formula: orthonormal predictors, or just one."""

import functools

from ....document import Figure
from ....document.plot import Plot, padded
from ....formulas import (
    Column,
    Formula,
    Quantity,
    Term,
    absolute,
    average,
    greatest,
    least,
    sqrt,
    symbol,
    total,
)
from ....formulas.tree import as_formula
from ....numbers import Number
from ....solving import Mistake, Work
from .._glm import added
from .._glm_checks import reaches, spot_check
from .penalty import OTHER_METHOD, size_of, wrong_sizes
from .spec import ShrinkageSpec

NOT_SHRUNK = Mistake("not-shrunk", "The least-squares estimate is given, with no shrinkage.")
FULL_THRESHOLD = Mistake(
    "full-threshold", r"The lasso's threshold is taken as $\lambda$, not $\lambda/2$."
)
HALF_TUNING = Mistake(
    "half-tuning", r"Ridge is given the lasso's $\lambda/2$ in place of $\lambda$."
)
DOUBLE_TUNING = Mistake("double-tuning", r"The 2 from differentiating is kept on $\lambda$ alone.")
PAST_ZERO = Mistake("past-zero", "A slope is moved past zero, though the lasso stops it there.")
AWAY_FROM_ZERO = Mistake("away-from-zero", "The slope is moved away from zero, not toward it.")
NOT_CENTERED = Mistake("not-centered", "The sums of squares and products are not centered.")
NO_ROOT = Mistake("no-root", "The budget's ratio is applied to the slopes, not to their squares.")
FACTOR_FOR_TUNING = Mistake(
    "factor-for-tuning", r"The divisor $1 + \lambda$ is given as $\lambda$."
)
ONE_SLOPE_PAYS = Mistake(
    "one-slope-pays", "The excess over the budget is not shared among the slopes."
)
HALF_FOR_TUNING = Mistake(
    "threshold-for-tuning", r"The threshold $\lambda/2$ is given as $\lambda$."
)


def orthonormal(work: Work, spec: ShrinkageSpec, estimates: list[Number]) -> None:
    plain = work.column(r"\hat\beta_j", estimates)
    if spec.tuning is None:
        tuning = _tuning(work, spec, plain, work.given("s", spec.budget or 0))
    else:
        tuning = work.given(r"\lambda", spec.tuning, "tuning")
    work.step("shrink", picture=functools.partial(_paths, spec.penalty, estimates, tuning.value))
    cells = [
        work.derive(f"slope.{j}", symbol("b_#", j), *_shrunk(spec.penalty, cell, None, tuning))
        for j, cell in enumerate(plain, 1)
    ]
    slopes = Column("b_j", cells)
    work.note(dropped=sum(not cell.value for cell in cells))
    work.aside("total_size")
    work.derive("penalty", "P", size_of(slopes, spec.penalty), wrong_sizes(slopes, spec.penalty))
    work.aside("count_nonzero")
    work.steps[-1].used.append(slopes)
    work.record("nonzero", None, sum(bool(cell.value) for cell in cells))
    work.asks(*(["tuning"] if spec.budget else []), *(f"slope.{j}" for j in slopes.keys))
    if work.run.values_only:
        return
    for key, before, after in zip(slopes.keys, plain, slopes, strict=True):
        is_largest = abs(before.value) == max(map(abs, estimates))
        others = ("penalty", "nonzero") if is_largest else ()
        _check_balance(work, spec, 2 * (before - after), after, tuning, f"slope.{key}", *others)
    if spec.budget and tuning.value:
        spot_check(work, "spends_budget", "tuning")
        reaches(work, size_of(slopes, spec.penalty), spec.budget)


def one_predictor(work: Work, spec: ShrinkageSpec) -> None:
    x, y = work.column("x_i", spec.x or []), work.column("y_i", spec.y or [])
    tuning = work.given(r"\lambda", spec.tuning or 0, "tuning")
    work.step("center")
    x_bar, y_bar = (
        work.derive(None, r"\bar x", average(x)),
        work.derive(None, r"\bar y", average(y)),
    )
    sxx = work.derive("sxx", "S_{xx}", total((x - x_bar) ** 2), {NOT_CENTERED: total(x**2)})
    sxy = work.derive(
        "sxy", "S_{xy}", total((x - x_bar) * (y - y_bar)), {NOT_CENTERED: total(x * y)}
    )
    work.step("shrink_one")
    slope = work.derive("slope.1", "b_1", *_shrunk(spec.penalty, sxy, sxx, tuning))
    work.step("intercept")
    intercept = work.derive("intercept", "b_0", y_bar - slope * x_bar)
    work.asks("slope.1", "intercept")
    if not work.run.values_only:
        _check_balance(work, spec, 2 * (sxy - slope * sxx), slope, tuning, "slope.1")
        spot_check(work, "residual_sum", "intercept")
        reaches(work, total(y) - len(y) * intercept - slope * total(x), 0)


def _shrunk(
    penalty: str, top: Quantity, bottom: Quantity | None, tuning: Quantity
) -> tuple[Formula, dict[Mistake, Term]]:
    """The estimate and its mistakes, where least squares gives `top`, over `bottom` if any."""

    def scaled(formula: Formula) -> Formula:
        return formula if bottom is None else formula / bottom

    def ridge(amount: Formula) -> Formula:
        return top / (as_formula(1 if bottom is None else bottom) + amount)

    def moved(amount: Formula) -> Formula:
        return top + amount if top.value < 0 else top - amount

    def lasso(amount: Formula) -> Formula:
        return scaled((least if top.value < 0 else greatest)([moved(amount), 0]))

    half = tuning / 2
    if penalty == "ridge":
        wrong = {
            OTHER_METHOD: lasso(half),
            HALF_TUNING: ridge(half),
            DOUBLE_TUNING: ridge(2 * tuning),
        }
        return ridge(tuning), {NOT_SHRUNK: scaled(top), **wrong}
    return lasso(half), {
        NOT_SHRUNK: scaled(top),
        OTHER_METHOD: ridge(tuning),
        FULL_THRESHOLD: lasso(tuning),
        PAST_ZERO: scaled(moved(half)),
        AWAY_FROM_ZERO: lasso(-half),
    }


def _tuning(work: Work, spec: ShrinkageSpec, plain: Column, budget: Quantity) -> Quantity:
    work.step("find_tuning", survivors=None)
    size = work.derive("least_squares_penalty", "P_0", size_of(plain, spec.penalty))
    mistakes: dict[Mistake, Term]
    if size.value <= budget.value:
        return work.derive("tuning", r"\lambda", 0)
    if spec.penalty == "ridge":
        formula = sqrt(size / budget) - 1
        mistakes = {
            NO_ROOT: size / budget - 1,
            FACTOR_FOR_TUNING: formula + 1,
            DOUBLE_TUNING: formula / 2,
            OTHER_METHOD: size_of(plain, "lasso") / budget - 1,
        }
        return work.derive("tuning", r"\lambda", formula, mistakes)
    kept = sorted(plain, key=lambda cell: abs(cell.value), reverse=True)
    # The smallest slope is at zero if the others are over the budget when it gets there.
    while (left := sum(abs(x.value) - abs(kept[-1].value) for x in kept)) >= budget.value:
        work.note(is_just_met=left == budget.value)
        kept.pop()
    work.note(survivors=len(kept))
    excess = added([absolute(cell) for cell in kept]) - budget
    mistakes = {
        HALF_FOR_TUNING: excess / len(kept),
        ONE_SLOPE_PAYS: 2 * (size - budget),
        PAST_ZERO: 2 * (size - budget) / len(plain),
        OTHER_METHOD: size / budget - 1,
    }
    return work.derive("tuning", r"\lambda", 2 * excess / len(kept), mistakes)


def _check_balance(
    work: Work, spec: ShrinkageSpec, pull: Formula, slope: Quantity, tuning: Quantity, *about: str
) -> None:
    """At the minimum, the fall in RSS per unit of slope is matched by the rise in the penalty."""
    spot_check(work, "balance", *about, slope=slope)
    fall = work.derive(None, None, pull)
    if spec.penalty == "ridge":
        reaches(work, 2 * tuning * slope, fall)
    elif slope.value:
        work.agree(fall, tuning if slope.value > 0 else -tuning)
    else:
        work.confirm(abs(fall.value) <= tuning.value)


def _paths(penalty: str, estimates: list[Number], tuning: Number) -> Figure:
    starts = [float(estimate) for estimate in estimates]
    end = max(float(tuning) * 1.25, 2.2 * max(map(abs, starts)) if penalty == "lasso" else 4) or 1

    def at(start: float, amount: float) -> float:
        if penalty == "ridge":
            return start / (1 + amount)
        return start - max(-amount / 2, min(amount / 2, start))

    plot = Plot((0, end), padded([0, *starts]), 190, 100)
    grid = [end * step / 80 for step in range(81)]
    plot.lines([(0, 0), (end, 0)], stroke="muted")
    plot.lines([(tuning, plot.y[0]), (tuning, plot.y[1])], stroke="muted", dashed=True)
    plot.lines(*([(amount, at(start, amount)) for amount in grid] for start in starts), width=1)
    plot.points((tuning, at(start, float(tuning))) for start in starts)
    plot.x_axis("λ")
    plot.y_axis("slope")
    return plot.figure("Each slope moves toward zero as λ grows. A dashed line marks this λ.")
