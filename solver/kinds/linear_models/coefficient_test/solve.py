"""The test and the interval of one coefficient, and the screen of a whole output."""

from dataclasses import replace

from ....errors import FieldError
from ....formulas import Quantity, symbol
from ....solving import About, Work
from .. import _least_squares as shared
from .. import _testing
from .._least_squares import NO_MULTIPLIER
from .._least_squares_relations import Known
from .relations import INTERCEPT_COUNTED, KEPT_COUNTED, RELATIONS, SIGN_KEPT
from .spec import CoefficientTestSpec, Row

SIGNIFICANT_COUNT = About("the number of significant predictors", 0, whole=True)


def solve(work: Work, spec: CoefficientTestSpec) -> None:
    known = {"hypothesized": RELATIONS.given(work, "hypothesized", spec.hypothesized)}
    if spec.n:
        known["n"] = work.given("n", spec.n, "n")
    reference = _reference(work, spec, known)
    mistaken = {shared.NORMAL_FOR_T: _testing.normal()} if spec.distribution == "t" else {}
    if reference:
        known["multiplier"] = _testing.multiplier(work, reference, spec.level, mistaken)
    if spec.output:
        _whole_output(work, spec, spec.output, reference)
    if row := spec.tested:
        known |= {name: RELATIONS.given(work, name, value) for name, value in row}
    known = RELATIONS.solve(work, spec, known)
    if spec.lower is None and known.keys() >= {"estimate", "standard_error", "multiplier"}:
        _interval(work, known)
    if reference and "t" in known:
        _testing.conclude(
            work,
            "t",
            reference,
            spec.alpha,
            levels=spec.levels,
            alternative=spec.alternative,
            mistaken=mistaken,
        )
    usual: tuple[str, ...] = ("t", "decision", "significance", "interval")
    if spec.t is not None:
        usual = ("estimate", "standard_error", *usual)
    if spec.output and not spec.term:
        usual = (*(f"t.{name}" for name in spec.slopes[:20]), "significant_count")
    elif "t" not in known and not work.run.mistakes:
        raise FieldError((), "Give two of estimate, standard_error and t, or give output.")
    RELATIONS.ask_usual(work, *usual, needs="Add n or error_df.")
    RELATIONS.check(work, known)


def _reference(work: Work, spec: CoefficientTestSpec, known: Known) -> _testing.Distribution | None:
    if spec.distribution == "normal":
        return _testing.normal()
    if spec.error_df:
        return _testing.student_t(work.given(r"\text{df}", spec.error_df, "error_df"))
    if not spec.n:
        return None
    n, p = known["n"], work.given("p", spec.predictor_count)
    work.aside("error_df", route=("n",))
    mistakes = {shared.SLOPES_NOT_COUNTED: n - 1, shared.NO_INTERCEPT_DF: n - p}
    return _testing.student_t(work.derive("error_df", r"\text{df}", n - p - 1, mistakes))


def _interval(work: Work, known: Known) -> None:
    estimate, error, quantile = known["estimate"], known["standard_error"], known["multiplier"]
    work.aside("interval")
    margin = work.derive("margin", "m", quantile * error, {NO_MULTIPLIER: error})
    lower = work.derive("lower", "L", estimate - margin)
    upper = work.derive("upper", "U", estimate + margin)
    work.interval("interval", lower, upper)
    work.check("end_is_borderline", "interval", "lower", "upper", "margin")
    work.agree(work.derive(None, None, (estimate - lower) / error), quantile)


def _whole_output(
    work: Work,
    spec: CoefficientTestSpec,
    output: dict[str, Row],
    reference: _testing.Distribution | None,
) -> None:
    statistics: dict[str, Quantity] = {}
    work.aside("all_statistics")
    for name, row in output.items():
        ratio = work.given(None, row.estimate) / work.given(None, row.standard_error)
        statistics[name] = work.derive(f"t.{name}", symbol("t_#", name), ratio)
    if not work.run.values_only:
        work.check("estimates_back", *(f"t.{name}" for name in output))
        for row, statistic in zip(output.values(), statistics.values(), strict=True):
            back = work.derive(None, None, statistic * work.given(None, row.standard_error))
            work.agree(back, row.estimate)
    if not reference or spec.alpha is None or spec.term:
        return
    work.aside("screen", reference=reference)
    two_sided = spec.alternative == "two-sided" and not work.errs(_testing.ONE_TAIL)
    sign = -1 if spec.alternative == "less" else 1
    by_size = spec.alternative == "two-sided" and not work.errs(SIGN_KEPT)
    names = list(output) if work.errs(INTERCEPT_COUNTED) else spec.slopes
    sizes = {x: abs(statistics[x].value) if by_size else statistics[x].value * sign for x in names}
    quantile = reference.quantile(1 - spec.alpha / (1 + two_sided))
    places = _testing.telling_places(quantile.evaluate(), sizes.values(), reference.places)
    critical = work.look_up("critical_value", "c", quantile, places)
    significant = [name for name, size in sizes.items() if size > critical.value]
    about = replace(SIGNIFICANT_COUNT, high=len(spec.slopes))
    work.note(significant=significant, abouts={"significant_count": about})
    count = len(names) - len(significant) if work.errs(KEPT_COUNTED) else len(significant)
    work.record("significant_count", None, count)
    work.steps[-1].used += statistics.values()
    work.steps[-1].uses_all_before = False
    if not work.run.values_only:
        p_values = {
            x: reference.tail(size).evaluate() * (1 + two_sided) for x, size in sizes.items()
        }
        work.check("screen_by_p_values", "significant_count", p_values=p_values)
        work.confirm([name for name in names if p_values[name] < spec.alpha] == significant)
