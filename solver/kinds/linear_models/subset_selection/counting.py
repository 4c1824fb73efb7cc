"""How many models a search fits."""

import math

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, choose, function, sqrt
from ....numbers import Number
from ....solving import Mistake, Work
from .._glm import added
from .._glm_checks import reaches, spot_check
from .spec import MOST_PREDICTORS, SubsetSpec

NO_NULL = Mistake("no-null-model", "The model that the search starts from is not counted.")
OTHER_COUNT = Mistake(
    "other-count", "The counts for best subset and stepwise selection are swapped."
)
ONLY_KEPT = Mistake("only-kept", "Only the model kept at each size is counted.")
NO_SHRINKING = Mistake("no-shrinking", "Every predictor is counted as a candidate in every round.")
NOT_HALVED = Mistake("not-halved", "The sum of the rounds lacks its division by 2.")
ROUND_SHORT = Mistake("round-short", "One round of the search is left out.")
ORDERED = Mistake("ordered-subsets", "The same predictors in another order count as another model.")
INTERCEPT_TOO = Mistake("intercept-as-candidate", "The intercept is counted as a candidate too.")
NO_STOP = Mistake("no-stop", "The search is carried on past the largest size allowed.")


def count_fits(work: Work, spec: SubsetSpec) -> None:
    is_stepwise = spec.method != "best-subset"
    if spec.fits:
        p = _predictors(work, work.given("N", spec.fits, "fits"), is_stepwise=is_stepwise)
        work.asks("predictors")
    else:
        p = work.given("p", spec.predictors or len(spec.names), "predictors")
        _fits(work, spec, p, is_stepwise=is_stepwise)
        work.asks("fits")
    if work.run.values_only or not p.value.is_integer:
        return
    count = int(p.value)
    stop = spec.largest_size or count
    by_size = [count - k if is_stepwise else math.comb(count, k + 1) for k in range(stop)]
    spot_check(work, "count_by_round", "fits", "predictors")
    reaches(work, added([1, *by_size]), work.quantities["fits"])


def _count(p: Formula, stop: Quantity | None, *, is_stepwise: bool) -> Formula:
    if stop is None:
        return 1 + p * (p + 1) / 2 if is_stepwise else 2**p
    if is_stepwise:
        return 1 + stop * p - stop * (stop - 1) / 2
    return added([choose(p, size) for size in range(int(stop.value) + 1)])


def _fits(work: Work, spec: SubsetSpec, p: Quantity, *, is_stepwise: bool) -> None:
    stop = work.given("m", spec.largest_size) if spec.largest_size else None
    rounds = p if stop is None else stop
    formula = _count(p, stop, is_stepwise=is_stepwise)
    mistakes: dict[Mistake, Term] = {
        NO_NULL: formula - 1,
        OTHER_COUNT: _count(p, stop, is_stepwise=not is_stepwise),
        ONLY_KEPT: rounds + 1,
        INTERCEPT_TOO: _count(p + 1, stop, is_stepwise=is_stepwise),
    }
    if stop is not None:
        mistakes[NO_STOP] = _count(p, None, is_stepwise=is_stepwise)
        mistakes[ROUND_SHORT] = _count(p, Quantity(None, stop.value - 1), is_stepwise=is_stepwise)
    if is_stepwise:
        mistakes |= {NO_SHRINKING: 1 + rounds * p, NOT_HALVED: 2 * formula - 1}
    else:
        mistakes[ORDERED] = sum(math.perm(int(p.value), k) for k in range(int(rounds.value) + 1))
    work.aside("count")
    work.derive("fits", "N", formula, mistakes)


def _predictors(work: Work, fits: Quantity, *, is_stepwise: bool) -> Quantity:
    possible = [
        1 + math.comb(p + 1, 2) if is_stepwise else 1 << p for p in range(1, MOST_PREDICTORS + 1)
    ]
    if fits.value not in possible:
        nearest = min(possible, key=lambda count: abs(fits.value - count))
        raise FieldError(
            "fits", f"This search never fits that many. The nearest count is {nearest}."
        )
    work.step("invert_count")
    if is_stepwise:
        return work.derive("predictors", "p", (sqrt(8 * fits - 7) - 1) / 2)
    return work.derive("predictors", "p", _log_2(fits))


_log_2 = function(r"\log_2 #", lambda power: Number(int(power).bit_length() - 1))
