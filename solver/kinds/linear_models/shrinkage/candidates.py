"""Comparing given sets of coefficients, by the penalized objective or within a budget."""

from ....errors import FieldError
from ....formulas import Column, Quantity, Term, absolute, symbol
from ....numbers import Number
from ....solving import Mistake, Work
from .._glm import added
from .._glm_checks import reaches, spot_check
from .._selection import NO_PENALTY, PENALTY_SUBTRACTED, pick_best
from .penalty import size_of, wrong_sizes
from .spec import Candidate, ShrinkageSpec

INTERCEPT_PENALIZED = Mistake("intercept-penalized", "The intercept is penalized with the slopes.")
NO_TUNING = Mistake("no-tuning", r"The penalty is not multiplied by $\lambda$.")
TUNING_SQUARED = Mistake("tuning-squared", r"The penalty is multiplied by $\lambda^2$.")
NO_BUDGET = Mistake("budget-ignored", "The budget is ignored.")
SMALLEST_SIZE = Mistake("smallest-penalty", "The candidate with the smallest penalty is taken.")


def compare(work: Work, spec: ShrinkageSpec, candidates: list[Candidate]) -> None:
    rss = work.column("RSS_i", [candidate.rss for candidate in candidates])
    labels = [f"Candidate {key}" for key in rss.keys]
    work.step("measure")
    sizes = Column("P_i", [_size(work, spec, x, row) for row, x in enumerate(candidates, 1)])
    if spec.tuning is not None:
        best = _by_objective(work, spec, rss, sizes, labels)
        evidence = "best_objective"
    else:
        best = _within_budget(work, spec.budget or Number(0), rss, sizes, labels)
        evidence = "best_rss"
    work.label("best", labels[best], evidence=evidence, options=labels)
    work.asks("objective.1" if len(candidates) == 1 and spec.tuning is not None else "best")
    chosen = candidates[best]
    work.aside("read_off", chosen=labels[best])
    work.steps[-1].used.append(work.quantities[evidence])
    coefficients = (
        [] if chosen.intercept is None else [work.record("intercept", "b_0", chosen.intercept)]
    )
    coefficients += [
        work.record(f"slope.{j}", symbol("b_#", j), x) for j, x in enumerate(chosen.slopes, 1)
    ]
    work.note(coefficients=coefficients)
    if not work.run.values_only:
        _check(work, spec, candidates, best)


def _size(work: Work, spec: ShrinkageSpec, candidate: Candidate, row: int) -> Quantity:
    slopes = work.column("b_j", candidate.slopes)
    mistakes = wrong_sizes(slopes, spec.penalty)
    if candidate.intercept is not None:
        everything = work.column("b_j", [candidate.intercept, *candidate.slopes])
        mistakes[INTERCEPT_PENALIZED] = size_of(everything, spec.penalty)
    formula = size_of(slopes, spec.penalty)
    return work.derive(f"penalty.{row}", symbol("P_#", row), formula, mistakes, show=row == 1)


def _by_objective(
    work: Work, spec: ShrinkageSpec, rss: Column, sizes: Column, labels: list[str]
) -> int:
    tuning = work.given(r"\lambda", spec.tuning or 0)
    mistakes: dict[Mistake, Term] = {
        NO_PENALTY: rss,
        NO_TUNING: rss + sizes,
        TUNING_SQUARED: rss + tuning**2 * sizes,
        PENALTY_SUBTRACTED: rss - tuning * sizes,
    }
    work.step("objective")
    objectives = work.derive_each("objective", "Q_i", rss + tuning * sizes, mistakes)
    work.note(table=(rss, sizes, objectives))
    work.aside("lowest_objective")
    return pick_best(work, "best_objective", objectives.cells, labels)


def _within_budget(
    work: Work, budget: Number, rss: Column, sizes: Column, labels: list[str]
) -> int:
    allowed = [row for row, size in enumerate(sizes.values) if size <= budget]
    if not allowed:
        raise FieldError("budget", "No candidate is within this budget. Raise it, or add one.")
    if work.errs(NO_BUDGET):
        allowed = list(range(len(rss)))
    if work.errs(SMALLEST_SIZE):
        allowed = [min(allowed, key=sizes.values.__getitem__)]
    work.step("apply_budget", rss=rss, sizes=sizes, allowed=allowed)
    work.steps[-1].used.append(sizes)
    return allowed[
        pick_best(work, "best_rss", rss.take(allowed).cells, [labels[x] for x in allowed])
    ]


def _check(work: Work, spec: ShrinkageSpec, candidates: list[Candidate], best: int) -> None:
    def charges(candidate: Candidate) -> list[Term]:
        slopes = [work.given(None, slope) for slope in candidate.slopes]
        return [x**2 if spec.penalty == "ridge" else absolute(x) for x in slopes]

    if spec.tuning is None:
        closer = [row for row, x in enumerate(candidates) if x.rss < candidates[best].rss]
        spot_check(work, "closer_fits", "best", "best_rss", closer=[row + 1 for row in closer])
        work.confirm(
            all(added(charges(candidates[row])).evaluate() > (spec.budget or 0) for row in closer)
        )
        return
    tuning = work.given(None, spec.tuning)
    for row, candidate in enumerate(candidates):
        name, winner = f"objective.{row + 1}", ("best", "best_objective") if row == best else ()
        spot_check(work, "slope_by_slope", name, f"penalty.{row + 1}", *winner, row=row + 1)
        terms: list[Term] = [candidate.rss, *(tuning * charge for charge in charges(candidate))]
        reaches(work, added(terms), work.quantities[name])
