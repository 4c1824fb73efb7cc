"""A fitted equation as terms, each a product of factors such as `ln(income)` or `region=North`."""

import functools
import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from ....errors import FieldError, InputError, quoted, suggest
from ....numbers import Number, read_number
from ....specs import Name, Num, Spec

_MOST_TERMS, _MOST_FACTORS = 30, 4
_FACTOR = re.compile(
    r"(?P<function>ln|sqrt)\((?P<argument>[^()=^]+)\)"
    r"|(?P<base>[^()=^]+)\^(?P<power>[2-9])"
    r"|(?P<variable>[^()=^]+)(?:=(?P<level>.+))?"
)


class Factor(NamedTuple):
    variable: str
    transform: str = ""
    """`ln`, `sqrt`, a power's digit, or nothing."""
    level: str | None = None

    def __str__(self) -> str:
        if self.level is not None:
            return f"{self.variable}={self.level}"
        if self.transform.isalpha():
            return f"{self.transform}({self.variable})"
        return f"{self.variable}^{self.transform}" if self.transform else self.variable


type Product = tuple[Factor, ...]
type Profile = dict[str, str]


def term_name(term: Product) -> str:
    return "*".join(map(str, term)) or "intercept"


def _read_term(text: str) -> Product:
    matches = [_FACTOR.fullmatch(part.strip()) for part in text.split("*")]
    factors = [
        Factor(
            (found["argument"] or found["base"] or found["variable"]).strip(),
            found["function"] or found["power"] or "",
            found["level"] and found["level"].strip(),
        )
        for found in matches
        if found
    ]
    variables = {factor.variable for factor in factors} - {"", "intercept"}
    if len(variables) < len(matches) or len(factors) > _MOST_FACTORS:
        forms = "age, age^2, ln(age), sqrt(age) or region=North"
        reason = f"Write {forms}, or up to {_MOST_FACTORS} different variables joined by *."
        raise FieldError(("terms", text), reason)
    return tuple(factors)


class PredictionSpec(Spec):
    intercept: Num
    """The estimated intercept."""
    terms: Annotated[dict[Name, Num], Field(min_length=1, max_length=_MOST_TERMS)]
    """The estimates by term: `age`, `age^2`, `ln(age)`, `sqrt(age)`, `region=North`, `a*b`."""
    baselines: dict[Name, Name] = Field(default_factory=dict)
    """The baseline level of each categorical predictor: `{region: South}`."""
    response: Literal["identity", "log", "sqrt"] = "identity"
    """What the equation fits: y, ln y or √y. A prediction just undoes the transform."""
    at: dict[Name, Name] | None = None
    """The predictors' values for the case of interest: `{age: 40, region: North}`."""
    versus: dict[Name, Name] | None = None
    """A second case, by the values in which it differs; for `difference` and `ratio`."""
    actual: Num | None = None
    """The response observed for the case, for its residual."""
    target: Num | None = None
    """To work backwards: the prediction wanted. Leave the predictor to find out of `at`."""
    new_baseline: Annotated[dict[Name, Name], Field(min_length=1, max_length=1)] | None = None
    """A changed baseline, `{region: North}`, for the values `rebased.TERM`."""

    @functools.cached_property
    def equation(self) -> dict[Product, Number]:
        """The estimates by term. The intercept's term has no factors."""
        return {(): self.intercept} | {_read_term(text): x for text, x in self.terms.items()}

    @functools.cached_property
    def factors(self) -> list[Factor]:
        return list(dict.fromkeys(factor for term in self.equation for factor in term))

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(factor.variable for factor in self.factors))

    @property
    def unknown(self) -> str | None:
        return next((name for name in self.variables if name not in (self.at or ())), None)

    def levels(self, variable: str) -> list[str]:
        """The baseline first."""
        others = (x.level for x in self.factors if x.variable == variable and x.level is not None)
        return [self.baselines[variable], *others]

    @property
    def case(self) -> Profile | None:
        """With a target and one predictor, nothing else is left to give."""
        return {} if self.at is None and self.target is not None else self.at

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if len({frozenset(term) for term in self.equation}) <= len(self.terms):
            raise FieldError("terms", "Two of these are the same term. Keep one.")
        for factor in self.factors:
            baseline = self.baselines.get(factor.variable)
            if factor.level is not None and baseline in (None, factor.level):
                reason = f"Name the level of {quoted(factor.variable)} that has no term."
                raise FieldError("baselines", reason)
            if factor.level is None and baseline:
                raise FieldError(
                    "terms", f"{quoted(factor.variable)} has levels. Write it as name=level."
                )
        for field in ("baselines", "at", "versus", "new_baseline"):
            for variable, value in (getattr(self, field) or {}).items():
                self._check_value(field, variable, value)
        if self.target is None and (not self.new_baseline or self.given_fields("versus", "actual")):
            self.needs("at", because="to make a prediction")
        self._check_unknown()
        return self

    def _check_value(self, field: str, variable: str, value: str) -> None:
        if variable not in self.variables:
            reason = f"No term uses {quoted(variable)}. {suggest(variable, self.variables)}"
            raise FieldError((field, variable), reason)
        if variable in self.baselines:
            levels = self.levels(variable)[field == "new_baseline" :]
            if value not in levels:
                raise FieldError(
                    (field, variable),
                    f"{quoted(value)} is not a choice here. {suggest(value, levels)}",
                )
            return
        if field == "new_baseline":
            raise FieldError(
                (field, variable), "Only a categorical predictor has a baseline. Name one."
            )
        try:
            number = read_number(value)
        except InputError as error:
            raise FieldError((field, variable), str(error)) from error
        transforms = {x.transform for x in self.factors if x.variable == variable}
        if ("ln" in transforms and number <= 0) or ("sqrt" in transforms and number < 0):
            raise FieldError(
                (field, variable), "A term takes its log or root. Give a positive value."
            )

    def _check_unknown(self) -> None:
        missing = [name for name in self.variables if name not in (self.at or ())]
        if self.target is None:
            if self.at is not None and missing:
                raise FieldError("at", f"Add a value for {quoted(missing[0])}.")
            return
        self.forbids("versus", "actual", because="with a target")
        forms = [factor for factor in self.factors if factor.variable in missing]
        if len(forms) != 1 or forms[0].level is not None or forms[0].transform not in ("", "ln"):
            raise FieldError(
                "at", "Leave out just one predictor, which appears only as x or only as ln(x)."
            )
        if self.response != "identity" and self.target <= 0:
            raise FieldError("target", "The response is transformed, so give a positive value.")
