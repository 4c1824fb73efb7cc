"""The fields of a principal components problem."""

import itertools
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted
from ....formulas.parser import read_exact
from ....formulas.tree import numbered
from ....numbers import ZERO, Number
from ....specs import Flag, Name, NonNegative, Num, OpenProbability, Positive, PositiveCount, Spec
from ....specs.fields import field_type, scalar_text
from .._points import Points, check_sizes

MISSING = "?"
LEEWAY = Fraction(1, 25)
"""How far rounded loadings may miss unit length or a right angle."""

_MOST = 20
_COMPANIONS = {
    "variances": ("total_variance", "variable_count", "target", "show"),
    "component_sds": ("total_variance", "variable_count", "target", "show"),
    "covariance": ("names", "observation", "means", "scaled", "target"),
    "data": ("names", "loadings", "missing_sign", "scaled", "centered", "divisor", "target"),
    "loadings": ("names", "missing_sign", "observation", "means", "standard_deviations"),
}


def _read_loading(raw: object) -> Number | str:
    return MISSING if (text := scalar_text(raw)) == MISSING else read_exact(text)


Loading = Annotated[
    Number | str, field_type(_read_loading, scalar_text, type=["number", "string"], title="loading")
]
type Vector = Annotated[list[Num], Field(min_length=2, max_length=_MOST)]
type Sizes = Annotated[list[NonNegative], Field(min_length=1, max_length=_MOST)]


class PcaSpec(Spec):
    loadings: (
        Annotated[
            list[Annotated[list[Loading], Field(min_length=2, max_length=_MOST)]],
            Field(min_length=1, max_length=_MOST),
        ]
        | None
    ) = None
    """One list for each component: `[[0.6, 0.8], [0.8, -0.6]]`. One entry may be `"?"`."""
    missing_sign: Literal["positive", "negative"] | None = None
    """The sign of the `"?"` loading, unless a right angle with another component fixes it."""
    names: list[Name] | None = None
    """The names of the variables."""
    observation: Vector | None = None
    """One observation's values, for its scores."""
    means: Vector | None = None
    """The variables' means. Without them, the observation is taken as centered already."""
    standard_deviations: Annotated[list[Positive], Field(min_length=2)] | None = None
    """The variables' standard deviations, if the analysis scaled them."""
    data: Points | None = None
    """The observations, `[[1, 4], [2, 3], ...]`. With over two variables, give `loadings` too."""
    centered: Flag = False
    """Whether `data` is centered already, and is to be used as it stands."""
    scaled: Flag = False
    """Whether to scale the variables of `data` or `covariance` to variance 1."""
    divisor: Literal["n-1", "n"] = "n-1"
    """The divisor of a variance computed from `data`."""
    covariance: Annotated[list[Vector], Field(min_length=2, max_length=2)] | None = None
    """The 2 × 2 covariance or correlation matrix: `[[5, 2], [2, 2]]`."""
    variances: Sizes | None = None
    """The variances (eigenvalues) of the components, from the first."""
    component_sds: Sizes | None = None
    """Instead of `variances`: the components' standard deviations."""
    total_variance: Positive | None = None
    """The sum of the variables' variances, if not every component is listed."""
    variable_count: PositiveCount | None = None
    """Instead of `total_variance`: the number of variables, each scaled to variance 1."""
    target: OpenProbability | None = None
    """A share of the variance, for the number of components that it takes."""
    show: Literal["table", "scree"] = "table"
    """How the question gives the variances."""

    steady_fields = (
        "loadings",
        "covariance",
        "data",
        "variances",
        "component_sds",
        "total_variance",
        "variable_count",
    )

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if not (given := self.given_fields(*_COMPANIONS)):
            raise FieldError((), f"Give one of: {', '.join(_COMPANIONS)}.")
        source, known = given[0], {*_COMPANIONS, *itertools.chain(*_COMPANIONS.values())}
        self.forbids(*sorted(known - {source, *_COMPANIONS[source]}), because=f"with {source}")
        if self.listed:
            self._check_variances(source)
        for name in self.given_fields("names", "observation", "means", "standard_deviations"):
            if len(getattr(self, name)) != self.size:
                raise FieldError(name, f"Give {self.size} entries, one for each variable.")
        if len(set(self.variables)) < self.size:
            raise FieldError("names", "Give each variable a name of its own.")
        if not self.observation:
            self.forbids("means", "standard_deviations", because="without an observation")
        if self.data:
            check_sizes("data", self.data, self.size)
            if len(self.data) < 2 or self.size < 2:
                raise FieldError(
                    "data", "Give at least two observations of at least two variables."
                )
            if self.centered:
                self._check_centered(self.data)
            if self.size > 2:
                self.needs("loadings", because="with more than two variables")
        if self.covariance:
            check_sizes("covariance", self.covariance, 2)
            (a, b), (c, d) = self.covariance
            if b != c or a <= 0 or d <= 0 or b * b > a * d:
                raise FieldError(
                    "covariance",
                    "Give a symmetric matrix with variances above 0 and a correlation from −1 to 1.",
                )
        self._check_loadings(self.loadings or [])
        return self

    def _check_centered(self, data: list[list[Number]]) -> None:
        for name, own in zip(self.variables, zip(*data, strict=True), strict=True):
            if abs(sum(own, ZERO)) > LEEWAY * sum(map(abs, own), ZERO):
                reason = f"The variable {quoted(name)} is not centered, since its mean is not 0."
                raise FieldError("centered", f"{reason} Remove this field.")

    def _check_variances(self, source: str) -> None:
        self.at_most_one("total_variance", "variable_count")
        if self.listed != sorted(self.listed, reverse=True) or not self.listed[0]:
            raise FieldError(source, "List these from the largest down, the first above 0.")
        if len(self.listed) > (self.variable_count or _MOST):
            raise FieldError("variable_count", "There cannot be more components than variables.")
        summed, whole = sum(self.listed, ZERO), self.stated_total
        if whole is not None and summed > whole * (1 + LEEWAY / 4):
            raise FieldError(source, "These add up to more than the total variance. Check them.")
        if whole is not None and self.variable_count:
            rest = self.listed[-1] * (self.variable_count - len(self.listed))
            if summed + rest < whole * (1 - LEEWAY / 4):
                raise FieldError(source, "These are too small for that many scaled variables.")

    def _check_loadings(self, loadings: list[list[Number | str]]) -> None:
        gaps = sum(own.count(MISSING) for own in loadings)
        if gaps > 1:
            raise FieldError("loadings", f"Only one loading may be '{MISSING}'.")
        if not gaps:
            self.forbids("missing_sign", because=f"unless a loading is '{MISSING}'")
        if len(loadings) > self.size > 0:
            raise FieldError("loadings", "Give one list for each component, not for each variable.")
        for index, own in enumerate(loadings):
            if len(own) != self.size:
                raise FieldError(
                    ("loadings", index), f"Give {self.size} entries, one for each variable."
                )
            length = sum((x * x for x in own if isinstance(x, Number)), ZERO)
            if length > 1 if MISSING in own else abs(length - 1) > LEEWAY:
                raise FieldError(
                    ("loadings", index), "The squares of these must add up to 1. Check them."
                )

    @property
    def listed(self) -> list[Number]:
        return self.variances or [x * x for x in self.component_sds or ()]

    @property
    def stated_total(self) -> Number | None:
        return Number(self.variable_count) if self.variable_count else self.total_variance

    @property
    def size(self) -> int:
        return len((self.data or self.loadings or self.covariance or [[]])[0])

    @property
    def variables(self) -> list[str]:
        return self.names or [f"X{number}" for number in numbered(self.size)]
