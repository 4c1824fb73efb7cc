"""The fields of an analysis of variance problem."""

from typing import ClassVar, Self

from pydantic import model_validator

from ....specs import (
    NonNegative,
    Num,
    Numbers,
    OpenProbability,
    Positive,
    PositiveCount,
    Probability,
    Spec,
)
from .relations import RELATIONS


class AnovaSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. Give any part of the table that fixes what is asked."""
    predictors: PositiveCount | None = None
    """The number of predictors, without the intercept: the regression's degrees of freedom."""
    error_df: PositiveCount | None = None
    """The error degrees of freedom."""
    total_df: PositiveCount | None = None
    """The total degrees of freedom, n − 1."""
    regression_ss: NonNegative | None = None
    """The regression sum of squares."""
    rss: NonNegative | None = None
    """The residual (error) sum of squares."""
    tss: Positive | None = None
    """The total sum of squares."""
    y_variance: Positive | None = None
    """The sample variance of the response."""
    regression_ms: NonNegative | None = None
    """The regression mean square."""
    mse: NonNegative | None = None
    """The mean squared error, s²."""
    residual_se: NonNegative | None = None
    """The residual standard error, s."""
    r_squared: Probability | None = None
    """The coefficient of determination."""
    adjusted_r_squared: Num | None = None
    """R², adjusted for degrees of freedom."""
    f: NonNegative | None = None
    """The F statistic for the whole model."""
    y: Numbers | None = None
    """Instead of the table: the responses."""
    fitted: Numbers | None = None
    """Their fitted values. The regression sum of squares is taken as TSS − RSS."""
    alpha: OpenProbability | None = None
    """The significance level of the F test."""

    steady_fields: ClassVar[tuple[str, ...]] = ("alpha", "predictors")

    @model_validator(mode="after")
    def _has_whole_data(self) -> Self:
        if self.y or self.fitted:
            self.needs("y", "fitted", because="to find the residuals")
            self.same_length("y", "fitted")
            others = (name for name in RELATIONS.variables if name != "predictors")
            self.forbids(*others, because="with y and fitted")
        return self
