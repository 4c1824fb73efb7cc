"""The fields of a bootstrap problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Count, Num, Numbers, OpenProbability, PositiveCount, Spec

_Rows = Annotated[PositiveCount, Field(ge=2, le=1_000_000_000)]
_MOST_COUNTED = 5_000


class BootstrapSpec(Spec):
    replicates: Annotated[Numbers, Field(min_length=2)] | None = None
    """The estimate from each bootstrap sample. Give this, samples or rows."""
    samples: Annotated[list[Numbers], Field(min_length=2, max_length=100)] | None = None
    """The bootstrap samples themselves."""
    statistic: Literal["mean", "median"] = "mean"
    """What is estimated from each sample: mean or median."""
    estimate: Num | None = None
    """The estimate from the original data, for the bias."""
    divisor: Literal["count-1", "count"] = "count-1"
    """What the variance of B replicates divides by: count-1 or count."""
    rows: _Rows | None = None
    """The number of rows in the original data, for the chance that one is drawn."""
    draws: Annotated[PositiveCount, Field(le=1_000_000_000)] | None = None
    """The number of draws in a bootstrap sample; by default the number of rows."""
    times: Count | None = None
    """For the chance that a given row is drawn exactly this many times."""
    target: OpenProbability | None = None
    """For the fewest draws that include a given row with at least this chance."""

    steady_fields = ("times",)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("replicates", "samples", "rows")
        unused = ("estimate", "divisor") if self.rows else ("draws", "times", "target")
        self.forbids(*unused, *["statistic"] * (not self.samples), because=f"with {source}")
        if self.samples and len(set(map(len, self.samples))) > 1:
            raise FieldError("samples", "Bootstrap samples all have one size. Check their lengths.")
        if self.times is not None and not self.times <= self.size <= _MOST_COUNTED:
            raise FieldError(
                "times",
                f"Give at most the number of draws, of which there may be {_MOST_COUNTED:,}.",
            )
        if self.rows and self.size > 10_000 * self.rows:
            raise FieldError("draws", "Give at most 10,000 draws for each row.")
        return self

    @property
    def size(self) -> int:
        return self.draws or self.rows or 0
