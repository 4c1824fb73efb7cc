"""The fields of a partial F test."""

from typing import ClassVar

from ....specs import (
    Count,
    NonNegative,
    OpenProbability,
    Positive,
    PositiveCount,
    Probability,
    Spec,
)


class PartialFSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. Give any figures of the two models that fix what is asked."""
    full_predictors: PositiveCount | None = None
    """The number of predictors in the full model, without the intercept."""
    reduced_predictors: Count | None = None
    """The number in the reduced model."""
    dropped: PositiveCount | None = None
    """The number of predictors tested, or of linear restrictions."""
    error_df: PositiveCount | None = None
    """The full model's error degrees of freedom."""
    tss: Positive | None = None
    """The total sum of squares, which is the same for both models."""
    full_rss: Positive | None = None
    """The full model's residual sum of squares."""
    reduced_rss: Positive | None = None
    """The reduced model's."""
    full_regression_ss: NonNegative | None = None
    """The full model's regression sum of squares."""
    reduced_regression_ss: NonNegative | None = None
    """The reduced model's."""
    extra_ss: NonNegative | None = None
    """The fall in the residual sum of squares from the reduced model to the full one."""
    full_residual_se: Positive | None = None
    """The full model's residual standard error."""
    reduced_residual_se: Positive | None = None
    """The reduced model's."""
    mse: Positive | None = None
    """The full model's mean squared error."""
    full_r_squared: Probability | None = None
    """The full model's R²."""
    reduced_r_squared: Probability | None = None
    """The reduced model's R²."""
    f: NonNegative | None = None
    """To work backwards: the partial F statistic."""
    alpha: OpenProbability | None = None
    """The significance level."""

    steady_fields: ClassVar[tuple[str, ...]] = (
        "alpha",
        "full_predictors",
        "reduced_predictors",
        "dropped",
    )

    @property
    def drops_all(self) -> bool:
        return self.reduced_predictors == 0 or self.full_predictors == (self.dropped or 0)
