"""The fields of an ARCH or GARCH problem."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import Number
from ....specs import NonNegative, Num, Numbers, Positive, PositiveCount, listed
from .._series import Horizon, SeriesSpec

_Coefficients = Annotated[list[NonNegative], listed, Field(min_length=1, max_length=12)]


class VolatilitySpec(SeriesSpec):
    constant: Positive | None = None
    """The constant w of the variance equation. Give this or long_run_variance."""
    long_run_variance: Positive | None = None
    """The unconditional variance."""
    arch: _Coefficients
    """The coefficients of the squared shocks, from lag 1."""
    garch: _Coefficients | None = None
    """The coefficients of the past variances, from lag 1."""
    returns: Annotated[Numbers, listed] | None = None
    """The latest observations, oldest first, at times 1, 2 and so on."""
    mean: Num | None = None
    """Their mean, which is taken off to leave the shocks; 0 by default."""
    variances: Annotated[list[Positive], listed, Field(min_length=1, max_length=12)] | None = None
    """Known conditional variances, oldest first, one for each garch coefficient."""
    variance_time: PositiveCount | None = None
    """The time of the last of these variances; by default that of the last return."""
    horizon: Horizon = 1
    """How many periods after the last return to forecast the variance."""

    steady_fields = ("horizon", "variance_time")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (
            self.exactly_one("constant", "long_run_variance") != "constant"
            and self.persistence >= 1
        ):
            raise FieldError(
                "long_run_variance",
                "The coefficients add up to 1 or more, so there is none. Give constant.",
            )
        if not self.returns:
            self.forbids("mean", "variances", "variance_time", "horizon", because="without returns")
            return self
        if self.garch:
            self.needs("variances", because="with garch and returns")
            self.same_length("garch", "variances")
        else:
            self.forbids("variances", "variance_time", because="without garch")
        if not len(self.arch) <= self.known_until <= len(self.returns):
            if self.variance_time and len(self.arch) <= len(self.returns):
                raise FieldError(
                    "variance_time", f"Give a time from {len(self.arch)} to {len(self.returns)}."
                )
            raise FieldError("returns", f"The model needs the last {len(self.arch)}. Add some.")
        return self

    @property
    def persistence(self) -> Number:
        return sum((*self.arch, *(self.garch or ())), Number(0))

    @property
    def known_until(self) -> int:
        return self.variance_time or len(self.returns or ())
