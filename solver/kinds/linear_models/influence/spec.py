"""The fields of an influence problem."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import ONE
from ....specs import NonNegative, Num, Numbers, Positive, PositiveCount, Probability, Spec
from .._least_squares_relations import Relations
from .observation import VARIABLES, relations

Leverages = Annotated[list[Probability], Field(min_length=1, max_length=2_000)]
_ROUNDING = ONE / 200
_OF_A_LINE = ("x0", "x_mean", "x_sd", "sxx")


class InfluenceSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. For one observation, give any figures that fix what is asked."""
    predictors: PositiveCount | None = None
    """The number of predictors, without the intercept; 1 where x or x0 is given."""
    leverage: Probability | None = None
    """The observation's leverage."""
    residual: Num | None = None
    """Its residual."""
    standardized_residual: Num | None = None
    """Its residual over s√(1 − h)."""
    studentized_residual: Num | None = None
    """Its studentized residual."""
    deleted_residual: Num | None = None
    """Its residual from the fit without it."""
    cooks_distance: NonNegative | None = None
    """Its Cook's distance."""
    rss: Positive | None = None
    """The residual sum of squares."""
    mse: Positive | None = None
    """The mean squared error, s²."""
    residual_se: Positive | None = None
    """The residual standard error, s."""
    deleted_se: Positive | None = None
    """The residual standard error of the fit without the observation."""
    x0: Num | None = None
    """In simple regression, the observation's value of the predictor."""
    x_mean: Num | None = None
    """The predictor's sample mean."""
    x_sd: Positive | None = None
    """Its sample standard deviation."""
    sxx: Positive | None = None
    """Its sum of squared deviations."""
    x: Numbers | None = None
    """Data: the one predictor's values. Name the observation with `row`."""
    y: Numbers | None = None
    """The responses, with x or hat_row."""
    hat_row: Numbers | None = None
    """The observation's row of the hat matrix."""
    row: PositiveCount | None = None
    """Which observation is meant, counting from 1."""
    other_leverages: Leverages | None = None
    """The leverages of all the other observations."""
    leverages: Leverages | None = None
    """To screen several observations: their leverages."""
    residuals: Numbers | None = None
    """Their residuals, with mse or residual_se."""
    standardized_residuals: Numbers | None = None
    """Or their standardized residuals."""
    threshold: Positive = ONE
    """With leverages: the Cook's distance above which an observation counts as influential."""
    studentized: Literal["external", "internal"] = "external"
    """Whether a studentized residual's s leaves the observation out, or is the ordinary s."""
    cooks_divisor: Literal["coefficients", "predictors"] = "coefficients"
    """Whether Cook's distance divides by p + 1 or by p."""

    steady_fields: ClassVar[tuple[str, ...]] = ("predictors", "row", "threshold", "hat_row")

    @property
    def relations(self) -> Relations:
        return relations(
            external=self.studentized == "external",
            with_intercept=self.cooks_divisor == "coefficients",
        )

    @property
    def has_one_predictor(self) -> bool:
        return bool(self.given_fields("x", *_OF_A_LINE))

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        source = self.at_most_one("x", "hat_row", "other_leverages", "leverages")
        if self.has_one_predictor and self.predictors not in (None, 1):
            raise FieldError(
                "predictors",
                "x, x0 and their summaries are for one predictor. Give leverage instead.",
            )
        if source in ("x", "hat_row"):
            self.needs("row", because=f"with {source}")
            self.same_length(source, "y")
            if (self.row or 0) > (count := len(getattr(self, source))):
                raise FieldError("row", f"There are only {count} observations. Name one of them.")
        else:
            self.forbids("y", "row", because="without x or hat_row")
        if source == "leverages":
            self.same_length(source, self.exactly_one("residuals", "standardized_residuals"))
            self.needs("predictors", because="for Cook's distance")
            scale = ("mse", "residual_se") if self.residuals else ()
            others = (
                x for x in vars(self) if x in VARIABLES and x not in ("n", "predictors", *scale)
            )
            self.forbids(*others, because="with these lists")
            if scale:
                self.exactly_one(*scale)
            # Each leverage may have been rounded up by half a hundredth.
            if sum(x - _ROUNDING for x in self.leverages or ()) > (self.predictors or 0) + 1:
                raise FieldError(source, "Leverages add up to at most predictors + 1. Check them.")
            if ONE in (self.leverages or ()):
                raise FieldError(
                    source, "A leverage of 1 has no Cook's distance. Leave that observation out."
                )
        else:
            self.forbids(
                "residuals", "standardized_residuals", "threshold", because="without leverages"
            )
            self.forbids(*_OF_A_LINE * bool(source), because=f"with {source}")
        if source == "other_leverages":
            self.needs("predictors", because="for the total leverage")
        return self
