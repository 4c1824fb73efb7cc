"""The fields of a nominal or cumulative logit problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....numbers import ZERO
from ....specs import Name, Num, OpenProbability, Spec, listed

_MOST = 12
ByEquation = Annotated[list[Num], listed, Field(min_length=1, max_length=_MOST)]


class CategoricalSpec(Spec):
    model: Literal["nominal", "cumulative"]
    """`nominal` sets each category against a baseline; `cumulative` is the logit of Pr(Y ≤ j)."""
    categories: Annotated[list[Name], Field(min_length=2, max_length=_MOST)]
    """The categories, from lowest to highest if they are ordered."""
    baseline: Name | None = None
    """The nominal model's baseline; by default the last category."""
    intercepts: ByEquation | None = None
    """One for each category but the baseline, or in a cumulative model, but the highest."""
    probabilities: Annotated[list[OpenProbability], Field(max_length=_MOST)] | None = None
    """Instead of intercepts: the probability of each category where every predictor is 0."""
    slopes: Annotated[dict[Name, ByEquation], Field(max_length=_MOST)] | None = None
    """By predictor, one slope for each intercept, or a single one for proportional odds."""
    at: dict[Name, Num] | None = None
    """The value of each predictor."""
    sign: Literal["plus", "minus"] = "plus"
    """Whether a cumulative model adds the predictors' terms to each intercept or subtracts them."""

    @property
    def reference(self) -> str:
        return self.baseline or self.categories[-1]

    @property
    def equations(self) -> list[str]:
        """The categories that have an equation."""
        return [name for name in self.categories if name != self.reference]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if len(set(self.categories)) < len(self.categories):
            raise FieldError("categories", "Two categories have the same name. Rename one.")
        if self.model == "cumulative":
            self.forbids("baseline", because="in a cumulative model")
        elif self.sign == "minus":
            raise FieldError(
                "sign", "Only a cumulative model subtracts its terms. Remove this field."
            )
        if self.reference not in self.categories:
            raise FieldError(
                "baseline", f"This is no category. {suggest(self.reference, self.categories)}"
            )
        count = len(self.equations)
        if self.exactly_one("intercepts", "probabilities") == "probabilities":
            self.same_length("categories", "probabilities")
            if sum(self.probabilities or (), ZERO) != 1:
                raise FieldError("probabilities", "These must add up to 1.")
        elif len(self.intercepts or ()) != count:
            raise FieldError("intercepts", f"Give {count}, one fewer than there are categories.")
        for name, slopes in (self.slopes or {}).items():
            if len(slopes) != count and (len(slopes) > 1 or self.model == "nominal"):
                raise FieldError(("slopes", name), f"Give {count}, one for each equation.")
        if unmatched := sorted(set(self.slopes or ()) ^ set(self.at or ())):
            raise FieldError(
                "at", f"Give {quoted(unmatched[0])} in both slopes and at, or in neither."
            )
        return self
