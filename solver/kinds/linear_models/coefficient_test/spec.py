"""The fields of a test of one coefficient."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....numbers import ZERO, read_number
from ....specs import Model, Name, Num, OpenProbability, Positive, PositiveCount, Spec
from .. import _testing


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
    """The alternative hypothesis. For `less`, `critical_value` is given without its minus sign."""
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

    @property
    def _tests_at_the_intervals_level(self) -> bool:
        matching_alpha = (1 - self.level) / (1 if self.alternative == "two-sided" else 2)
        return matching_alpha in (self.alpha, *(self.levels or ()))

    @model_validator(mode="after")
    def _is_one_test(self) -> Self:
        if self.output:
            singles = ("estimate", "standard_error", "variance", "t", "lower", "upper")
            self.forbids(*singles, because="with output")
            if self.predictor_count < len(self.slopes):
                raise FieldError(
                    "predictors",
                    f"The output shows {len(self.slopes)}. Correct this, or leave it out.",
                )
            if not self.term:
                if not self.slopes:
                    raise FieldError("term", "The output has no predictor. Name the row to test.")
                self.forbids("hypothesized", "levels", because="without a term")
            elif self.term not in self.output:
                reason = f"The output has no row {quoted(self.term)}."
                raise FieldError("term", f"{reason} {suggest(self.term, self.output)}")
        if self.given_fields("lower", "upper"):
            self.needs("lower", "upper", because="to give the interval")
            if self.lower is not None and self.upper is not None and self.lower >= self.upper:
                raise FieldError("upper", "This must be above lower. Swap them.")
            if self.hypothesized in (self.lower, self.upper) and self._tests_at_the_intervals_level:
                reason = "The hypothesized value is an end of the interval, so rounding decides the test."
                raise FieldError("hypothesized", f"{reason} Give the ends to more places.")
        self.at_most_one("n", "error_df")
        if self.degrees is not None and self.degrees < 1:
            raise FieldError("n", f"This must be {self.predictor_count + 2} or more.")
        if self.distribution == "t" and self.given_fields("alpha", "levels", "lower"):
            self.exactly_one("n", "error_df")
        return self
