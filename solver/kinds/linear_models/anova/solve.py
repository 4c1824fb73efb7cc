"""Filling in the table from part of it, or from responses and fitted values."""

from ....formulas import total
from ....numbers import Number
from ....solving import Mistake, Work
from .. import _least_squares as shared
from .._least_squares_relations import Known
from .relations import RELATIONS
from .spec import AnovaSpec


def solve(work: Work, spec: AnovaSpec) -> None:
    known = _fill_in(work)
    if spec.y and "tss" not in known:
        _stop_at_the_residuals(work)
    else:
        usual = ("r_squared", "adjusted_r_squared", "f", "decision")
        shared.conclude_f_test(work, known, _fill_in, "predictors")
        RELATIONS.ask_usual(work, *usual, needs="Give more of the table, such as rss and tss.")
    RELATIONS.check(work, known)


def _fill_in(work: Work) -> Known:
    spec = work.spec
    known = _from_fits(work, spec.y, spec.fitted) if spec.y and spec.fitted else {}
    return RELATIONS.solve(work, spec, known)


def _stop_at_the_residuals(work: Work) -> None:
    """Fitted values that do worse than the mean have an RSS, but no table."""
    work.aside("worse_than_the_mean")
    for name in ("regression_ss", "r_squared", "adjusted_r_squared", "f"):
        work.undefined(name, "these fitted values do worse than the mean, as least squares cannot")
    work.asks("rss")


def _from_fits(work: Work, responses: list[Number], fits: list[Number]) -> Known:
    y, fitted = work.column("y_i", responses), work.column(r"\hat y_i", fits)
    n = RELATIONS.given(work, "n", len(y))
    work.aside("sums_of_squares")
    mean = work.derive("y_mean", r"\bar y", total(y) / n)
    missed = work.derive_each(None, r"(y_i - \hat y_i)^2", (y - fitted) ** 2, show=0)
    spread = work.derive_each(None, r"(y_i - \bar y)^2", (y - mean) ** 2, show=0)
    work.note(table=[y, fitted, missed, spread])
    rss = work.derive("rss", "RSS", total(missed))
    uncentered = Mistake("not-centered", r"The responses are squared without subtracting $\bar y$.")
    tss = work.derive("tss", "TSS", total(spread), {uncentered: total(y**2)})
    explained = total((fitted - mean) ** 2)
    # Fitted values that are rounded, or not from least squares, miss this identity.
    adds_up = explained.evaluate() + rss.value == tss.value
    work.note(adds_up=adds_up)
    if adds_up:
        work.check("parts_add_up", "rss", "tss", "regression_ss", "r_squared")
        work.agree(work.derive(None, None, explained) + rss, tss)
    else:
        work.check("expanded_square", "rss")
        squares = total(y**2) - 2 * total(y * fitted) + total(fitted**2)
        work.agree(work.derive(None, "RSS", squares), rss)
    return {"n": n, "rss": rss} | ({"tss": tss} if rss.value <= tss.value else {})
