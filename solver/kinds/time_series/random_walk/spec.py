"""The fields of a problem on a random walk or white noise."""

from typing import Any, Literal, Self

from pydantic import model_validator

from ....errors import FieldError
from ....specs import NonNegative, Num, PositiveCount
from .._intervals import (
    LevelSpec,
    Multiplier,
)
from .._series import (
    Horizon,
    Series,
)


class RandomWalkSpec(LevelSpec):
    model: Literal["random-walk", "white-noise"] = "random-walk"
    """random-walk or white-noise. By default their multipliers are two and t."""
    series: Series | None = None
    """The observations. For a walk they start at time 0, or at time 1 if start is given."""
    changes: Series | None = None
    """Instead of a series, the changes of a walk from each period to the next."""
    start: Num | None = None
    """The value of the walk at time 0."""
    last: Num | None = None
    """Its latest value."""
    length: PositiveCount | None = None
    """Without data: the number of changes in a walk, or of observations of white noise."""
    drift: Num | None = None
    """The mean change per period. With data, it is estimated."""
    mean: Num | None = None
    """Without data, the sample mean of white noise."""
    sd: NonNegative | None = None
    """Without data, the standard deviation of the changes, or of the white noise."""
    variance: NonNegative | None = None
    """Instead of sd, its square."""
    horizon: Horizon = 1
    """How many periods ahead to forecast."""
    forecast: Num | None = None
    """A known forecast, from which to find the drift."""
    standard_error: NonNegative | None = None
    """A known standard error of the forecast, from which to find sd."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if source := self.at_most_one("series", "changes"):
            summaries = ("length", "drift", "mean", "sd", "variance", "forecast", "standard_error")
            self.forbids(*summaries, because=f"with {source}")
            if self.series or self.start is not None:
                self.forbids("last", because="where the data fix it")
        if self.model == "random-walk":
            self.forbids("mean", because="for a random walk, whose mean change is drift")
            return self
        walk_fields = ("changes", "start", "last", "drift", "forecast", "standard_error")
        self.forbids(*walk_fields, because="for white noise")
        if not self.series:
            self.needs("mean", "length", because="for white noise without a series")
            self.exactly_one("sd", "variance")
            if self.length == 1:
                raise FieldError("length", "A standard deviation needs 2 observations or more.")
        return self

    @property
    def walk(self) -> list[Any]:
        """The observed values from time 0."""
        return [x for x in (self.start, *self.series) if x is not None] if self.series else []

    @property
    def interval_rule(self) -> tuple[Multiplier, int | None]:
        is_walk = self.model == "random-walk"
        count = len(self.changes or (self.walk[1:] if is_walk else self.walk)) or self.length
        return "two" if is_walk else "t", count and count - 1
