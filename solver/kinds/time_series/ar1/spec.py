"""The fields of an AR(1) problem."""

from typing import Literal, Self

from pydantic import model_validator

from ....errors import FieldError
from ....specs import NonNegative, Num, Positive, PositiveCount
from .._intervals import LevelSpec
from .._series import Horizon, Series

_FEWEST_FOR_VARIANCE = 4


class Ar1Spec(LevelSpec):
    series: Series | None = None
    """The observations, in order. The model is fitted to them unless slope is given."""
    estimator: Literal["autocorrelation", "least-squares"] = "autocorrelation"
    """The slope is the lag-1 autocorrelation, or the least-squares slope on the previous value."""
    intercept: Num | None = None
    """The constant term. Any two of intercept, slope and long_run_mean fix the third."""
    slope: Num | None = None
    """The coefficient of the previous value."""
    long_run_mean: Num | None = None
    """The mean of the stationary process."""
    error_variance: NonNegative | None = None
    """The variance of the white noise. With a series, it is estimated if left out."""
    long_run_variance: NonNegative | None = None
    """The variance of the stationary process."""
    last: Num | None = None
    """Without a series, the latest value."""
    length: PositiveCount | None = None
    """Without a series, the number of observations. With it, intervals use t by default."""
    horizon: Horizon = 1
    """How many periods ahead to forecast; also the lag of model_autocorrelation."""
    slope_se: Positive | None = None
    """Without a series, the standard error of the slope, for the unit-root test."""
    critical_value: Num | None = None
    """The Dickey–Fuller critical value, such as -2.86."""

    steady_fields = ("level", "horizon", "critical_value")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        stated = self.given_fields("intercept", "slope", "long_run_mean")
        if self.series:
            self.forbids("last", "length", "slope_se", because="with a series")
        if self.is_fitted:
            self.forbids("long_run_variance", because="where the model is fitted to a series")
        else:
            self.forbids("estimator", because="unless the model is fitted to a series")
            if len(stated) < 2 and (self.series or self.slope is None):
                missing = "slope" if self.slope is None else "intercept"
                raise FieldError(
                    missing, "Give two of intercept, slope and long_run_mean, or a series alone."
                )
        if self.length and self.length < _FEWEST_FOR_VARIANCE:
            raise FieldError(
                "length", f"The model needs {_FEWEST_FOR_VARIANCE} observations or more."
            )
        if self.critical_value is not None:
            if self.critical_value >= 0:
                raise FieldError("critical_value", "The test is one-sided, so this is negative.")
            if not (self.is_fitted and self.estimator == "least-squares"):
                self.needs("slope_se", because="for the test, unless least squares fits a series")
        self.rule("t", self.degrees)
        return self

    @property
    def is_fitted(self) -> bool:
        return bool(self.series) and not self.given_fields("intercept", "slope", "long_run_mean")

    @property
    def degrees(self) -> int | None:
        """Of the error variance. None if that is taken as known."""
        count = len(self.series or ()) if self.error_variance is None else 0
        return max(0, (count or self.length or 0) - 3) or None
