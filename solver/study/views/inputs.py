"""Fields that several forms have."""

import re

from flask import request

from ...errors import FieldError
from ...variants.sets import fresh_seed


def read_seed(name: str, *, is_needed: bool = False) -> int:
    text = request.form.get(name, "").strip()
    if not text and not is_needed:
        return fresh_seed()
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise FieldError(name, "Give the seed as a whole number of up to 18 digits, such as 42.")
    return int(text)
