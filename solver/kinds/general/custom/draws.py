"""New values for the givens that have a range or a list to draw from."""

from ....errors import FieldError, InputError
from ....numbers import read_number
from ....randomness import Draw
from ....solving.kind import Data
from ....specs.fields import number_text
from ....variants.jitter import drawn_by_rule
from .spec import CustomSpec


def check_ranges(spec: CustomSpec) -> None:
    for name, given in spec.given.items():
        try:
            if given.to is not None and read_number(str(given.low)) > given.to:
                raise InputError("The range must go upwards.")
        except InputError as error:
            raise FieldError(("given", name, "from"), str(error)) from error


def vary(draw: Draw, spec: CustomSpec, data: Data) -> Data:
    for name, given in spec.given.items():
        if given.low is not None:
            rule = given.low
            if given.to is not None:
                rule = {"from": given.low, "to": number_text(given.to)}
                rule |= {"step": number_text(given.step)} if given.step else {}
            data["given"][name]["value"] = drawn_by_rule(rule, given.current, draw)
    return data
