"""Both intervals from their standard errors, with checks by adding variances."""

from ....errors import FieldError
from ....formulas import sqrt
from ....solving import Work
from .. import _least_squares as shared
from .. import _least_squares_line as line
from .. import _testing
from .._least_squares import NO_MULTIPLIER, WIDTH_FOR_MARGIN
from .._least_squares_relations import Known, print_only_needed_checks
from .relations import INTERVALS
from .spec import IntervalsSpec, relations_of


def solve(work: Work, spec: IntervalsSpec) -> None:
    relations = relations_of(spec)
    known = line.from_data(work, spec)[0] or {"n": relations.given(work, "n", spec.size)}
    n, p = known["n"], relations.given(work, "predictors", spec.predictors)
    work.aside("error_df", route=("n",))
    df = work.derive("error_df", r"\text{df}", n - p - 1, {shared.SLOPES_NOT_COUNTED: n - 1})
    quantile = _testing.multiplier(
        work, _testing.student_t(df), spec.level, {shared.NORMAL_FOR_T: _testing.normal()}
    )
    known |= {"predictors": p, "error_df": df, "multiplier": quantile}
    if spec.x0 is not None and spec.x0 == spec.x_mean:
        work.aside("at_the_mean")
        known["leverage"] = work.derive("leverage", "h", 1 / n)
    known = relations.solve(work, spec, known)
    line.refuse_impossible(work, known)
    if not known.keys() & {"mean_se", "prediction_se"} and not work.run.mistakes:
        raise FieldError(
            (),
            "These givens fix no interval. Give x0, x_mean, sxx and residual_se, "
            "or mean_se and residual_se.",
        )
    for target in INTERVALS:
        if f"{target}_se" in known and not spec.states(target):
            _interval(work, known, target)
    has_center = "prediction" in known
    usual = (f"{target}_{'interval' if has_center else 'width'}" for target in INTERVALS)
    relations.ask_usual(work, *usual, needs="")
    relations.check(work, known)
    # Later checks are preferred, and these confirm the most.
    _check_margins(work, known)
    print_only_needed_checks(work)


def _interval(work: Work, known: Known, target: str) -> None:
    error, quantile = known[f"{target}_se"], known["multiplier"]
    tag = rf"_{{\text{{{target[:4]}}}}}"
    work.aside("margin", target=target)
    margin = work.derive(f"{target}_margin", f"m{tag}", quantile * error, {NO_MULTIPLIER: error})
    work.aside("width", target=target)
    width = work.derive(f"{target}_width", f"w{tag}", 2 * margin, {WIDTH_FOR_MARGIN: margin})
    if center := known.get("prediction"):
        work.aside("ends", target=target)
        lower = work.derive(f"{target}_lower", r"\text{lower}", center - margin)
        upper = work.derive(f"{target}_upper", r"\text{upper}", center + margin)
        work.interval(f"{target}_interval", lower, upper)
    if "mse" not in known:
        work.check("width_in_errors", *_parts(target))
        work.agree(work.derive(None, quantile.symbol, width / (2 * error)), quantile)


def _parts(target: str) -> list[str]:
    return [f"{target}_{part}" for part in ("margin", "width", "lower", "upper", "interval")]


def _check_margins(work: Work, known: Known) -> None:
    """Reach each half-width from variances, without the leverage or a standard error."""
    if work.run.values_only or not known.keys() >= {"mse", "mean_se", "prediction_se"}:
        return
    quantile = known["multiplier"]
    s = known.get("residual_se")
    mse = s**2 if s and not s.formula else known["mse"]
    if has_line := known.keys() >= {"x0", "x_mean", "sxx"} and known["sxx"].value:
        of_mean = mse / known["n"] + (known["x0"] - known["x_mean"]) ** 2 * (mse / known["sxx"])
        squares = {"mean": quantile**2 * of_mean, "prediction": quantile**2 * (mse + of_mean)}
    else:
        margin = known.get("mean_margin") or quantile * known["mean_se"]
        wider = known.get("prediction_margin") or quantile * known["prediction_se"]
        squares = {
            "mean": wider**2 - quantile**2 * mse,
            "prediction": margin**2 + quantile**2 * mse,
        }
    for target, square in squares.items():
        if own := work.quantities.get(f"{target}_margin"):
            work.check("variances_add", *_parts(target), target=target, has_line=bool(has_line))
            work.agree(work.derive(None, own.symbol, sqrt(square)), own)
