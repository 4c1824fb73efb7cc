"""The fields of a collinearity problem."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import NonNegative, Num, Positive, PositiveCount, Probability, Spec


class CollinearitySpec(Spec):
    r_squared: Probability | None = None
    """R² of the auxiliary regression: that of the predictor on all the other predictors."""
    rss: NonNegative | None = None
    """The auxiliary regression's residual sum of squares."""
    tss: Positive | None = None
    """Its total sum of squares."""
    correlation: Num | None = None
    """In a model with two predictors, their correlation."""
    correlations: Annotated[list[Num], Field(min_length=3, max_length=3)] | None = None
    """In a model with three, `[r12, r13, r23]`. The factor found is that of the first."""
    tolerance: Probability | None = None
    """1 minus the auxiliary R²."""
    vif: Positive | None = None
    """To work backwards: the variance inflation factor."""
    standard_error: Positive | None = None
    """The standard error of the predictor's coefficient in the main regression."""
    uncorrelated_se: Positive | None = None
    """What that would be, with the same s, if the predictor were uncorrelated with the others."""
    residual_se: Positive | None = None
    """The main regression's residual standard error."""
    x_sd: Positive | None = None
    """The predictor's sample standard deviation."""
    n: PositiveCount | None = None
    """The number of observations."""
    response_r_squared: Probability | None = None
    """R² of the main regression. It plays no part, which is the trap."""
    threshold: Positive | None = None
    """The factor above which collinearity counts as severe, for `verdict`; often 10."""

    steady_fields: ClassVar[tuple[str, ...]] = ("threshold",)

    @model_validator(mode="after")
    def _has_possible_correlations(self) -> Self:
        self.at_most_one("correlation", "correlations")
        if self.correlations:
            a, b, c = self.correlations
            if max(map(abs, self.correlations)) >= 1 or a * a + b * b + c * c - a * b * c * 2 > 1:
                raise FieldError(
                    "correlations", "No three distinct predictors have these. Check them."
                )
        return self
