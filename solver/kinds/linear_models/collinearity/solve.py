"""The variance inflation factor from any givens, and the verdict on it."""

from ....formulas import Quantity
from ....numbers import Number
from ....solving import Work
from .._least_squares_relations import Known
from .relations import ONE_CORRELATION, OVERLAP_IGNORED, RELATIONS
from .spec import CollinearitySpec

SEVERE, MILD = "severe", "not severe"


def solve(work: Work, spec: CollinearitySpec) -> None:
    known = _from_three(work, spec.correlations) if spec.correlations else {}
    known = RELATIONS.solve(work, spec, known)
    if spec.threshold and (vif := known.get("vif")):
        is_severe = vif.value > spec.threshold
        work.step("verdict", is_severe=is_severe)
        work.label("verdict", SEVERE if is_severe else MILD, evidence="vif", options=(SEVERE, MILD))
        work.steps[-1].used.append(vif)
        if share := known.get("r_squared"):
            work.check("share_at_threshold", "verdict", is_severe=is_severe)
            limit = work.derive(None, None, 1 - 1 / work.given(None, spec.threshold))
            work.note(limit=limit)
            work.confirm((share.value > limit.value) == is_severe)
    usual = (
        ("vif", "verdict", "standard_error")
        if spec.vif is None
        else ("r_squared", "standard_error")
    )
    RELATIONS.ask_usual(work, *usual, needs="Give r_squared, correlation, or rss and tss.")
    if spec.correlations and "vif" in known:
        a, b, c = _correlations(work, spec.correlations)
        work.check("inverse_correlations", "vif", "r_squared")
        determinant = 1 + 2 * a * b * c - a**2 - b**2 - c**2
        work.agree(work.derive(None, "VIF", (1 - c**2) / determinant), known["vif"])
    RELATIONS.check(work, known)


def _correlations(work: Work, values: list[Number]) -> list[Quantity]:
    return [
        work.given(f"r_{{{pair}}}", x) for pair, x in zip(("12", "13", "23"), values, strict=True)
    ]


def _from_three(work: Work, values: list[Number]) -> Known:
    a, b, c = _correlations(work, values)
    work.aside("two_others")
    mistakes = {OVERLAP_IGNORED: a**2 + b**2, ONE_CORRELATION: a**2}
    share = (a**2 + b**2 - 2 * a * b * c) / (1 - c**2)
    return {"r_squared": work.derive("r_squared", "R_j^2", share, mistakes)}
