"""Filling in the two models' figures, and finishing the test."""

from ....solving import Work
from .. import _least_squares as shared
from .._least_squares_relations import Known
from .relations import RELATIONS
from .spec import PartialFSpec


def _fill_in(work: Work) -> Known:
    known = {}
    if work.spec.drops_all:
        work.aside("intercept_only")
        known["reduced_r_squared"] = work.derive("reduced_r_squared", "R_R^2", 0, show=False)
    return RELATIONS.solve(work, work.spec, known)


def solve(work: Work, spec: PartialFSpec) -> None:
    known = _fill_in(work)
    shared.conclude_f_test(work, known, _fill_in, "dropped")
    usual: tuple[str, ...] = ("f", "decision")
    if spec.f is not None:
        measure = "rss" if "full_rss" in known else "r_squared"
        usual = (f"full_{measure}", f"reduced_{measure}", "decision")
    RELATIONS.ask_usual(work, *usual, needs="Give n, and each model's predictors and rss.")
    RELATIONS.check(work, known)
