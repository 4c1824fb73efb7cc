"""The fields of a problem on a trend and seasons."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Count, Flag, Model, Num, Whole, listed
from .._series import (
    Series,
    SeriesSpec,
)

_MOST_SEASONS = 366


class Wave(Model):
    sine: Num | None = None
    """The coefficient of the sine."""
    cosine: Num | None = None
    """The coefficient of the cosine."""


class TrendSeasonalSpec(SeriesSpec):
    trend: Annotated[list[Num], listed, Field(min_length=1, max_length=5)] | None = None
    """The coefficients of 1, t, t² and so on. Give this or series."""
    series: Series | None = None
    """Observations from time 1, to which a linear trend is fitted, with seasons if period is given."""
    seasonal: Annotated[list[Num], listed, Field(min_length=1, max_length=_MOST_SEASONS)] | None = (
        None
    )
    """The term of each season. The last may be left out if period is given."""
    harmonics: Annotated[list[Wave], listed, Field(min_length=1, max_length=6)] | None = None
    """Instead of seasonal: `{sine, cosine}` for one cycle per period, then for two, and so on."""
    period: Annotated[Whole, Field(ge=2, le=_MOST_SEASONS)] | None = None
    """The number of seasons in a cycle; by default the number of seasonal terms."""
    first_season: Annotated[Whole, Field(ge=1)] = 1
    """The season at time 1."""
    omitted: Literal["baseline", "balancing"] = "baseline"
    """A season that is left out has no effect (baseline), or offsets the others (balancing)."""
    form: Literal["additive", "multiplicative"] = "additive"
    """Whether the seasonal term is added to the trend or multiplies it."""
    logarithm: Flag = False
    """The given model is for the natural logarithm of the series."""
    time: Annotated[Count, Field(le=1_000_000)] | None = None
    """The time to forecast; with a series, by default the next one."""
    observed: Num | None = None
    """The value observed at that time, to be seasonally adjusted."""

    steady_fields = ("period", "first_season")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.exactly_one("trend", "series") == "series":
            self.forbids(
                "seasonal", "harmonics", "omitted", "form", "logarithm", because="with a series"
            )
            if len(self.series or ()) <= self.seasons:
                raise FieldError(
                    "series", f"{self.seasons} seasons need a longer series than that."
                )
        else:
            self.needs("time", because="with trend")
            if not self.at_most_one("seasonal", "harmonics"):
                self.forbids("period", "omitted", "form", because="without seasonal terms")
        if self.harmonics:
            self.needs("period", because="with harmonics")
            if all(wave.sine is None and wave.cosine is None for wave in self.harmonics):
                raise FieldError("harmonics", "Give the coefficient of a sine or a cosine.")
            self.forbids("first_season", "omitted", "form", because="with harmonics")
        if self.seasonal and (self.seasons - len(self.seasonal) not in (0, 1) or self.seasons < 2):
            raise FieldError(
                "seasonal", "Give a term for every season, or all but the last with period."
            )
        if self.first_season > self.seasons:
            raise FieldError("first_season", f"Give a season from 1 to {self.seasons}.")
        has_factors = bool(self.seasonal) and all(x > 0 for x in self.seasonal or ())
        if self.form == "multiplicative" and (self.logarithm or not has_factors):
            raise FieldError("form", "This needs seasonal factors above 0, and no logarithm.")
        if (
            self.form == "multiplicative"
            and self.omitted == "balancing"
            and self.seasons <= sum(self.seasonal or ())
        ):
            raise FieldError("seasonal", "These leave no room for the last factor. Lower them.")
        if self.seasons == 1 or self.logarithm:
            self.forbids("observed", because="without seasons, or with a logarithm")
        return self

    @property
    def seasons(self) -> int:
        return self.period or len(self.seasonal or [0])

    @property
    def target(self) -> int:
        return len(self.series or ()) + 1 if self.time is None else self.time

    def season_at(self, time: int) -> int:
        """Counted from 0."""
        return (time + self.first_season - 2) % self.seasons
