"""The fields of a problem on a model for counts."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import ZERO
from ....specs import Count, Num, OpenProbability, Positive, Probability, Spec

SYMBOLS = {
    "log_rate": r"\eta",
    "zero_logit": r"\eta_0",
    "rate": r"\mu",
    "structural_zero": r"\pi",
    "size": "r",
    "p": "p",
    "probability_of_zero": "p_0",
    "mean": r"\text{E}(Y)",
    "variance": r"\text{Var}(Y)",
}
_MOMENTS = ("probability_of_zero", "mean", "variance")
_FIELDS = {
    "poisson": ("log_rate", "rate", *_MOMENTS),
    "negative-binomial": ("size", "p", *_MOMENTS),
    "zero-inflated": ("log_rate", "rate", "zero_logit", "structural_zero", *_MOMENTS),
    "hurdle": ("log_rate", "rate", "zero_logit", *_MOMENTS),
    "latent-class": ("rates", "shares"),
}
_MOST_COUNT = 100


class CountSpec(Spec):
    model: Literal["poisson", "negative-binomial", "zero-inflated", "hurdle", "latent-class"]
    """The model. The last three are built from Poisson distributions."""
    rate: Positive | None = None
    """The mean of the Poisson part, before any zeros are added or removed."""
    log_rate: Num | None = None
    """Instead of `rate`: its logarithm, the linear predictor of a log link."""
    structural_zero: Probability | None = None
    """Zero-inflated: the probability of the class that always has a count of 0."""
    probability_of_zero: Probability | None = None
    """The overall probability of a count of 0. It is a hurdle model's own parameter."""
    zero_logit: Num | None = None
    """The logit of `structural_zero`, or in a hurdle model of `probability_of_zero`."""
    size: Positive | None = None
    """Negative binomial: r, where Pr(Y = j) = C(j + r − 1, j) pʳ (1 − p)ʲ."""
    p: OpenProbability | None = None
    """Negative binomial: p in that formula."""
    mean: Positive | None = None
    """The mean of the count, to work back to the parameters."""
    variance: Positive | None = None
    """The variance of the count, to work back to the parameters."""
    rates: Annotated[list[Positive], Field(min_length=2, max_length=8)] | None = None
    """Latent-class: the Poisson mean of each class."""
    shares: list[OpenProbability] | None = None
    """Latent-class: the probability of each class."""
    count: Count | None = None
    """The count whose probability is wanted, exactly, at most or at least; up to 100."""

    steady_fields = ("count",)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        unused = [x for x in (*SYMBOLS, "rates", "shares") if x not in _FIELDS[self.model]]
        self.forbids(*unused, because=f"in a {self.model} model")
        self.at_most_one("rate", "log_rate")
        self.at_most_one(
            "zero_logit", "probability_of_zero" if self.model == "hurdle" else "structural_zero"
        )
        if self.model == "latent-class":
            self.needs("rates", "shares", because="in a latent-class model")
            self.same_length("rates", "shares")
            if sum(self.shares or (), ZERO) != 1:
                raise FieldError("shares", "These must add up to 1.")
        if (self.count or 0) > _MOST_COUNT:
            raise FieldError("count", f"Give a count of up to {_MOST_COUNT}.")
        return self
