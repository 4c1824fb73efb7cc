"""The fields of a problem on forecast accuracy."""

from typing import Literal, Self

from pydantic import model_validator

from ....specs import Num, Numbers
from .._series import Series, SeriesSpec

_MODEL = ("last", "history", "intercept", "slope", "origin")


class AccuracySpec(SeriesSpec):
    actual: Numbers | None = None
    """The values of the validation sample. Any two of actual, forecasts and errors will do."""
    forecasts: Numbers | None = None
    """The forecasts of them. Without these, a model makes them from last or history."""
    errors: Numbers | None = None
    """The forecast errors. On their own they give no percentage measures."""
    history: Series | None = None
    """The sample before the validation sample. Its mean change is a random walk's drift."""
    last: Num | None = None
    """Instead of history, the value just before the validation sample."""
    intercept: Num | None = None
    """With last: the drift of a random walk, or an AR(1) model's intercept; 0 by default."""
    slope: Num | None = None
    """With last: the slope of an AR(1) model. Without it, the model is a random walk."""
    origin: Literal["one-step", "fixed"] = "one-step"
    """Each forecast starts from the actual value before it (one-step), or all from last (fixed)."""
    error: Literal["actual-minus-forecast", "forecast-minus-actual"] = "actual-minus-forecast"
    """Which way around an error is taken."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        self.same_length("actual", "forecasts", "errors")
        if self.errors and self.actual:
            self.forbids("forecasts", because="with both actual and errors")
        if not self.errors:
            self.needs("actual", because="without errors")
            self.exactly_one("forecasts", "history", "last")
        if self.errors or self.forecasts:
            self.forbids(*_MODEL, because="with forecasts or errors")
        if self.history:
            self.forbids("intercept", "slope", because="with history, which fixes the drift")
        return self
