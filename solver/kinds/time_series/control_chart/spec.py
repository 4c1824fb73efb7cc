"""The fields of a control chart problem, and the table of factors."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import Number
from ....specs import NonNegative, Num, PositiveCount
from .._series import (
    Series,
    SeriesSpec,
)

# The usual three-place factors A2, D3 and D4 by subgroup size. The audit derives them afresh.
FACTORS = {
    2: ("1.880", "0", "3.267"),
    3: ("1.023", "0", "2.575"),
    4: ("0.729", "0", "2.282"),
    5: ("0.577", "0", "2.114"),
    6: ("0.483", "0", "2.004"),
    7: ("0.419", "0.076", "1.924"),
    8: ("0.373", "0.136", "1.864"),
    9: ("0.337", "0.184", "1.816"),
    10: ("0.308", "0.223", "1.777"),
}


class ControlChartSpec(SeriesSpec):
    subgroups: Annotated[list[Series], Field(min_length=2, max_length=200)] | None = None
    """A list of subgroups of one size. Give this, series, means or grand_mean."""
    series: Series | None = None
    """Observations in order. With size they are cut into subgroups; without, charted singly."""
    means: Series | None = None
    """The mean of each subgroup."""
    ranges: Annotated[list[NonNegative], Field(min_length=2)] | None = None
    """With means, the range of each subgroup."""
    grand_mean: Num | None = None
    """The mean of the subgroups' means."""
    mean_range: NonNegative | None = None
    """The mean of their ranges."""
    size: PositiveCount | None = None
    """The number of observations in a subgroup; from 2 to 10 where ranges are used."""
    sigma: NonNegative | None = None
    """The known standard deviation of one observation, which then sets the X-bar limits."""
    upper: Num | None = None
    """The known upper limit of the X-bar chart, from which to find the mean range."""

    steady_fields = ("size",)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("subgroups", "series", "means", "grand_mean")
        if source in ("subgroups", "series"):
            self.forbids("ranges", "mean_range", "upper", because=f"with {source}")
        else:
            if source == "grand_mean":
                self.forbids("ranges", because="without means")
            self.exactly_one("ranges", "mean_range", "sigma", "upper")
            self.needs("size", because=f"with {source}")
            self.same_length("means", "ranges")
        if self.subgroups and any(len(group) != self.n for group in self.subgroups):
            raise FieldError("subgroups", f"Every subgroup must have {self.n} observations.")
        if self.series and self.n > 1 and (len(self.series) % self.n or len(self.series) == self.n):
            raise FieldError("size", "The series must fill two or more whole subgroups. Change it.")
        if self.sigma is None and self.n not in FACTORS and not (self.series and self.n == 1):
            raise FieldError("size", "Ranges suit subgroups of 2 to 10. For others, give sigma.")
        return self

    @property
    def n(self) -> int:
        return self.size or (len(self.subgroups[0]) if self.subgroups else 1)

    @property
    def groups(self) -> list[list[Number]]:
        values = self.series if self.series and self.n > 1 else []
        return self.subgroups or [values[i : i + self.n] for i in range(0, len(values), self.n)]

    @property
    def factor_rows(self) -> list[tuple[int, tuple[str, str, str]]]:
        """The part of the table that the question prints, if the problem uses ranges."""
        uses_ranges = self.n in FACTORS and (self.groups or self.sigma is None)
        return [row for row in FACTORS.items() if uses_ranges and abs(row[0] - self.n) <= 1]
