"""The fields of a problem on bias and variance."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....specs import NonNegative, Num, Numbers, Spec


class BiasVarianceSpec(Spec):
    bias: Num | None = None
    """The bias of the fit at the test point. Any three of the four parts give the other."""
    squared_bias: NonNegative | None = None
    """Instead of bias, its square."""
    variance: NonNegative | None = None
    """The variance of the fit over training sets."""
    noise_variance: NonNegative | None = None
    """The variance of the error term, which is the irreducible error."""
    noise_sd: NonNegative | None = None
    """Instead of noise_variance, its square root."""
    mse: NonNegative | None = None
    """The expected test mean squared error."""
    truth: Num | None = None
    """The true mean response at the test point."""
    mean_fit: Num | None = None
    """With truth, the mean of the fit over training sets."""
    fits: Annotated[Numbers, Field(min_length=2)] | None = None
    """Instead of mean_fit and variance, the fit from each of several training sets."""
    divisor: Literal["count", "count-1"] = "count"
    """The fits are all the equally likely outcomes (count), or a sample of them (count-1)."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.fits:
            self.forbids("mean_fit", "variance", because="with fits")
        else:
            self.forbids("divisor", because="without fits")
        if self.mean_fit is not None:
            self.needs("truth", because="with mean_fit")
        elif not self.fits:
            self.forbids("truth", because="without fits or mean_fit")
        return self
