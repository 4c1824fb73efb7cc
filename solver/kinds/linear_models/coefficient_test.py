"""The t test and the confidence interval of one regression coefficient."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ...errors import FieldError, quoted, suggest
from ...formulas import Quantity, sqrt, symbol
from ...numbers import ZERO, read_number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Model, Name, Num, OpenProbability, Positive, PositiveCount, Spec
from . import _least_squares as shared
from . import _testing
from . import _testing_floats as floats
from ._least_squares_floats import Floats, matching
from ._least_squares_relations import Identity, Known, Relations, Variable, rule
from ._least_squares_stories import ALPHAS, LEVELS, SAMPLE_SIZES, direction, model_story

AGAINST_ZERO = Mistake("against-zero", "The estimate is tested against 0, not the stated value.")
WRONG_WAY = Mistake("wrong-way", "The estimate is subtracted from the hypothesized value.")
VARIANCE_FOR_ERROR = Mistake("variance-for-error", "The variance is used as the standard error.")
ERROR_OVER_ROOT_N = Mistake(
    "error-over-root-n", r"The standard error is divided by $\sqrt n$, which it already allows for."
)
NO_MULTIPLIER = Mistake("no-multiplier", "The quantile is left out.")
WIDTH_FOR_MARGIN = Mistake("width-for-margin", "The whole width is taken as the half-width.")
SIGN_KEPT = Mistake("sign-kept", "Large negative $t$ statistics are not counted as significant.")
INTERCEPT_COUNTED = Mistake("intercept-counted", "The intercept is counted as a predictor.")
KEPT_COUNTED = Mistake("others-counted", "The predictors that are not significant are counted.")

RELATIONS = Relations(
    {
        "hypothesized": Variable(r"\beta^*", "the hypothesized value"),
        "estimate": Variable("b", "the estimated coefficient"),
        "standard_error": Variable("SE", "its standard error", 0),
        "variance": Variable(r"\text{Var}(b)", "the estimated variance of the estimate", 0),
        "lower": Variable("L", "the lower end of the confidence interval"),
        "upper": Variable("U", "the upper end of the confidence interval"),
        "t": Variable("t", "the test statistic"),
    },
    [
        rule("estimate", lambda lower, upper: (lower + upper) / 2, step="unpack"),
        rule(
            "standard_error",
            lambda upper, lower, multiplier: (upper - lower) / (2 * multiplier),
            {
                WIDTH_FOR_MARGIN: lambda upper, lower, multiplier: (upper - lower) / multiplier,
                NO_MULTIPLIER: lambda upper, lower: (upper - lower) / 2,
            },
            "unpack",
        ),
        rule(
            "standard_error",
            lambda variance: sqrt(variance),
            {VARIANCE_FOR_ERROR: lambda variance: variance},
        ),
        rule(
            "t",
            lambda estimate, hypothesized, standard_error: (
                (estimate - hypothesized) / standard_error
            ),
            {
                AGAINST_ZERO: lambda estimate, standard_error: estimate / standard_error,
                WRONG_WAY: lambda estimate, hypothesized, standard_error: (
                    (hypothesized - estimate) / standard_error
                ),
                ERROR_OVER_ROOT_N: lambda estimate, hypothesized, standard_error, n: (
                    (estimate - hypothesized) / standard_error * sqrt(n)
                ),
                shared.UPSIDE_DOWN: lambda estimate, hypothesized, standard_error: (
                    standard_error / (estimate - hypothesized)
                ),
            },
        ),
        rule(
            "standard_error",
            lambda estimate, hypothesized, t: (estimate - hypothesized) / t,
            {shared.UPSIDE_DOWN: lambda estimate, hypothesized, t: t / (estimate - hypothesized)},
        ),
        rule("estimate", lambda hypothesized, t, standard_error: hypothesized + t * standard_error),
    ],
    [
        Identity(
            "back_to_the_estimate",
            "estimate",
            lambda hypothesized, t, standard_error: hypothesized + t * standard_error,
            ("t", "standard_error"),
        )
    ],
)


class Row(Model):
    estimate: Num
    """The estimated coefficient."""
    standard_error: Positive
    """Its standard error."""


class CoefficientTestSpec(Spec):
    output: Annotated[dict[Name, Row], Field(min_length=1, max_length=40)] | None = None
    """Software output, `{Intercept: {estimate: 2.1, standard_error: 0.8}, age: ...}`."""
    term: Name | None = None
    """The row of the output to test. Each row also has a value `t.TERM`."""
    estimate: Num | None = None
    """Instead of output: the estimated coefficient."""
    standard_error: Positive | None = None
    """Its standard error."""
    variance: Positive | None = None
    """Its estimated variance."""
    t: Num | None = None
    """To work backwards: the test statistic."""
    lower: Num | None = None
    """To work backwards: the lower end of the confidence interval."""
    upper: Num | None = None
    """Its upper end."""
    n: PositiveCount | None = None
    """The number of observations."""
    predictors: PositiveCount | None = None
    """The number of predictors, without the intercept; by default those of the output, or 1."""
    error_df: PositiveCount | None = None
    """Instead of n: the error degrees of freedom."""
    distribution: Literal["t", "normal"] = "t"
    """`normal` gives the large-sample (Wald) test, which needs no degrees of freedom."""
    hypothesized: Num = ZERO
    """The coefficient's value under the null hypothesis."""
    alternative: Literal["two-sided", "greater", "less"] = "two-sided"
    """The alternative hypothesis."""
    alpha: OpenProbability | None = None
    """The significance level, for `decision` and `significant_count`."""
    levels: _testing.Levels | None = None
    """Several significance levels, for `significance`."""
    level: OpenProbability = read_number("0.95")
    """The confidence level of the two-sided interval."""

    steady_fields: ClassVar[tuple[str, ...]] = ("alpha", "levels", "level", "predictors")

    @property
    def slopes(self) -> list[str]:
        rows = self.output or ()
        return [
            x for x in rows if x.strip("()").casefold() not in ("intercept", "const", "constant")
        ]

    @property
    def predictor_count(self) -> int:
        return self.predictors or (len(self.slopes) if self.output else 1)

    @property
    def degrees(self) -> int | None:
        return self.n - self.predictor_count - 1 if self.n else self.error_df

    @property
    def tested(self) -> Row | None:
        return self.output[self.term] if self.output and self.term else None

    @model_validator(mode="after")
    def _is_one_test(self) -> Self:
        if self.output:
            singles = ("estimate", "standard_error", "variance", "t", "lower", "upper")
            self.forbids(*singles, because="with output")
            if not self.term:
                self.forbids("hypothesized", "levels", because="without a term")
            elif self.term not in self.output:
                reason = f"The output has no row {quoted(self.term)}."
                raise FieldError("term", f"{reason} {suggest(self.term, self.output)}")
        if self.given_fields("lower", "upper"):
            self.needs("lower", "upper", because="to give the interval")
            if self.lower is not None and self.upper is not None and self.lower >= self.upper:
                raise FieldError("upper", "This must be above lower. Swap them.")
        self.at_most_one("n", "error_df")
        if self.degrees is not None and self.degrees < 1:
            raise FieldError("n", f"This must be {self.predictor_count + 2} or more.")
        if self.distribution == "t" and self.given_fields("alpha", "levels", "lower"):
            self.exactly_one("n", "error_df")
        return self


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
    about = replace(KIND.values["significant_count"], high=len(spec.slopes))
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


def second_route(spec: CoefficientTestSpec) -> dict[str, Any]:
    is_normal = spec.distribution == "normal"
    tail: floats.Tail = floats.normal_tail if is_normal else floats.t_tail
    degrees = () if is_normal else (spec.degrees or 1,)
    quantile = floats.point_with_tail(tail, (1 - float(spec.level)) / 2, *degrees)

    def model(standard_error: Any, t: Any) -> Floats:
        center = [
            float(spec.hypothesized) + (t + x) * standard_error for x in (-quantile, 0, quantile)
        ]
        ends = dict(zip(("lower", "estimate", "upper"), center, strict=True))
        return ends | {"variance": standard_error**2, "margin": center[2] - center[1]}

    def tested(t: float) -> dict[str, Any]:
        return floats.estimates(
            t, tail, degrees, spec.alpha, levels=spec.levels, alternative=spec.alternative
        )

    rows = spec.output or {}
    found: Floats = {
        f"t.{x}": float(rows[x].estimate) / float(rows[x].standard_error) for x in rows
    }
    if rows and not spec.term:
        decisions = [tested(found[f"t.{name}"]).get("decision") for name in spec.slopes]
        return found | {"significant_count": decisions.count(_testing.REJECT)}
    targets = RELATIONS.targets(spec, "multiplier") | {k: float(x) for k, x in spec.tested or ()}
    del targets["hypothesized"]
    found |= matching(model, targets, ("standard_error",), ("t",))
    return found | tested(found["t"]) | {"interval": (found["lower"], found["upper"])}


KIND = Kind(
    name="coefficient-test",
    title="Testing a regression coefficient",
    spec=CoefficientTestSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values
    | _testing.TEST_VALUES
    | {
        "standard_error": About("the standard error of the estimate", 0),
        "n": About("the number of observations", 2, whole=True),
        "error_df": About("the error degrees of freedom", 1, whole=True),
        "multiplier": About("the quantile for the confidence interval", 0),
        "margin": About("the half-width of the confidence interval", 0),
        "interval": About("the confidence interval for the coefficient"),
        "t.*": About("the $t$ statistic of {}"),
        "significant_count": About("the number of significant predictors", 0, whole=True),
    },
    conventions={"distribution": ("t", "normal")},
    vary=RELATIONS.vary,
)

_TERMS = ("age", "income", "tenure", "deductible", "density", "discount", "duration")


def _row(draw: Draw, sign: int, low: str = "0.6", high: str = "3.6") -> Data:
    error = draw.number("0.12", "2.40", "0.04")
    estimate = rounded(error * draw.number(low, high, "0.05") * sign, 2)
    return {"estimate": estimate, "standard_error": error}


def _output(draw: Draw, count: int, low: str = "0.6") -> Data:
    rows = {name: _row(draw, direction(draw), low) for name in draw.sample(_TERMS, count)}
    output = {"Intercept": _row(draw, 1, "3", "12")} | rows
    data = {"story": model_story(draw), "n": draw.choice(SAMPLE_SIZES), "output": output}
    return data | {"term": draw.choice(list(rows)), "decimals": 2}


@KIND.shape("easy")
def interval_from_output(draw: Draw) -> Data:
    return _output(draw, draw.integer(2, 4)) | {
        "level": draw.choice(LEVELS),
        "ask": ["t", "interval"],
    }


@KIND.shape("medium")
def one_sided_test(draw: Draw) -> Data:
    data, sign = _output(draw, draw.integer(2, 3)), draw.choice((1, -1))
    row, value = _row(draw, sign, "1", "2.8"), draw.choice((1, 2, 5))
    data["output"][data["term"]] = row | {"estimate": rounded(row["estimate"] + value, 2)}
    return data | {
        "hypothesized": value,
        "alternative": "greater" if sign > 0 else "less",
        "alpha": draw.choice(ALPHAS),
        "ask": ["t", "decision"],
    }


@KIND.shape("medium")
def level_of_significance(draw: Draw) -> Data:
    levels = ["0.10", "0.05", "0.02", "0.01"]
    return _output(draw, draw.integer(2, 4), "1.2") | {
        "levels": levels,
        "ask": ["t", "significance"],
    }


@KIND.shape("medium")
def significant_predictors(draw: Draw) -> Data:
    data = _output(draw, draw.integer(5, 6))
    del data["term"]
    return data | {"alpha": draw.choice(ALPHAS), "ask": "significant_count"}


@KIND.shape("hard")
def test_from_interval(draw: Draw) -> Data:
    lower = draw.number("0.2", "4.0", "0.1")
    upper = rounded(lower + draw.number("1.2", "6.0", "0.2"), 1)
    return {
        "story": model_story(draw),
        "n": draw.choice(SAMPLE_SIZES),
        "predictors": draw.integer(1, 4),
        "lower": lower,
        "upper": upper,
        "level": draw.choice(LEVELS),
        "hypothesized": draw.integer(1, 3),
        "decimals": 2,
        "ask": ["standard_error", "t"],
    }
