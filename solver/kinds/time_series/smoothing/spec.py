"""The fields of a smoothing problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .... import limits
from ....errors import FieldError
from ....specs import Num, OpenProbability, Probability, Whole, listed
from .._series import Horizon, Series, SeriesSpec

type Method = Literal[
    "moving-average", "double-moving-average", "exponential", "double-exponential", "seasonal"
]

_SEASONAL = ("trend_weight", "seasonal_weight", "initial_trend", "initial_seasonal")
_FIELDS: dict[Method, tuple[str, ...]] = {
    "moving-average": ("window",),
    "double-moving-average": ("window",),
    "exponential": ("weight", "weight_on", "initial", "smoothed"),
    "double-exponential": ("weight", "weight_on", "initial", "initial_double"),
    "seasonal": ("weight", "weight_on", "initial", *_SEASONAL),
}


class SmoothingSpec(SeriesSpec):
    series: Annotated[list[Num], listed, Field(min_length=1, max_length=limits.LIST_LENGTH)]
    """The observations, in order."""
    first_time: Whole = 1
    """The time of the first observation."""
    method: Method | None = None
    """moving-average, double-moving-average, exponential, double-exponential or seasonal
    (additive Holt–Winters). By default, the simplest that takes the fields given."""
    window: Annotated[Whole, Field(ge=2, le=60)] | None = None
    """How many of the latest values a moving average takes."""
    weight: OpenProbability | None = None
    """The smoothing parameter w; in seasonal smoothing, that of the level."""
    weight_on: Literal["old", "new"] = "old"
    """Whether each weight multiplies the old smoothed value or the new observation."""
    initial: Num | None = None
    """The smoothed value, or level, just before the series; by default the first observation."""
    initial_double: Num | None = None
    """The doubly smoothed value just before the series; by default the same as initial."""
    trend_weight: Probability | None = None
    """In seasonal smoothing, the parameter of the trend."""
    seasonal_weight: Probability | None = None
    """In seasonal smoothing, the parameter of the seasonal terms."""
    initial_trend: Num | None = None
    """In seasonal smoothing, the trend just before the series."""
    initial_seasonal: Series | None = None
    """The seasonal terms of the last full cycle before the series, oldest first."""
    smoothed: Num | None = None
    """Instead of weight: the smoothed value after one observation, from which to find it."""
    horizon: Horizon = 1
    """How many periods ahead to forecast."""

    steady_fields = ("first_time", "window", "horizon")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        own, because = _FIELDS[self.way], f"for the method {self.way}"
        self.forbids(
            *(x for fields in _FIELDS.values() for x in fields if x not in own), because=because
        )
        if self.way == "exponential" and self.exactly_one("weight", "smoothed") == "smoothed":
            self.needs("initial", because="to find the weight")
            low, high = sorted((self.series[0], self.initial or 0))
            if len(self.series) > 1:
                raise FieldError("series", "Give just one observation to find the weight.")
            if not low < (self.smoothed or 0) < high:
                raise FieldError("smoothed", "This must lie between initial and the observation.")
        else:
            self.needs(*(own[:1] + own[2:] if self.way == "seasonal" else own[:1]), because=because)
        needed = (self.window or 1) * (1 + self.is_double) - self.is_double
        if len(self.series) < needed:
            raise FieldError("window", f"This needs {needed} observations. Lower it, or add some.")
        return self

    @property
    def way(self) -> Method:
        given = set(self.given_fields("window", "initial_double", *_SEASONAL))
        if self.method or not given:
            return self.method or "exponential"
        return next((name for name, own in _FIELDS.items() if given <= set(own)), "seasonal")

    @property
    def is_double(self) -> bool:
        return self.way.startswith("double")

    @property
    def times(self) -> list[str]:
        return [str(self.first_time + row) for row in range(len(self.series))]
