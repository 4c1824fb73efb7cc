"""The fields of an autocorrelation problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Num, PositiveCount, listed
from .. import _correlation as sample
from .._intervals import LevelSpec
from .._series import Series

_MOST_LAGS = 24
_ByLag = Annotated[list[Num], listed, Field(min_length=1, max_length=_MOST_LAGS + 1)]


class AutocorrelationSpec(LevelSpec):
    series: Series | None = None
    """The observations, in order. Give this, autocovariances or autocorrelations."""
    lag: Annotated[PositiveCount, Field(le=_MOST_LAGS)] | None = None
    """With a series, the largest lag; by default the largest that is asked for, or 1."""
    divisor: Literal["length", "pairs"] = "length"
    """What an autocovariance divides by: length (T) or pairs (T minus the lag)."""
    autocovariances: _ByLag | None = None
    """The autocovariances at lags 0, 1, 2 and so on."""
    autocorrelations: _ByLag | None = None
    """The autocorrelations at lags 1, 2 and so on."""
    length: PositiveCount | None = None
    """Without a series, the number of observations."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("series", "autocovariances", "autocorrelations")
        self.forbids(*(["length"] if self.series else ["lag", "divisor"]), because=f"with {source}")
        if self.multiplier == "t":
            raise FieldError("multiplier", "An autocorrelation is judged by two or normal.")
        if self.count and self.lags >= self.count:
            raise FieldError(
                "lag" if self.series else "length",
                f"A lag of {self.lags} needs more than {self.count} observations.",
            )
        if (given := self.autocovariances) and (
            len(given) < 2 or not 0 < given[0] >= max(map(abs, given))
        ):
            raise FieldError(
                source, "Give lag 0 first, positive and the largest in size, and then lag 1."
            )
        if any(abs(r) > 1 for r in self.autocorrelations or ()):
            raise FieldError(source, "An autocorrelation lies from -1 to 1. Correct it.")
        return self

    @property
    def count(self) -> int | None:
        return len(self.series) if self.series else self.length

    @property
    def lags(self) -> int:
        if self.series:
            return self.lag or sample.largest_lag(self, _MOST_LAGS)
        return len(self.autocorrelations or (self.autocovariances or [])[1:])
