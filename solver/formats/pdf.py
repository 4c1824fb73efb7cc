"""PDF, by whichever engine is asked for and can run here."""

import functools
import sys
from typing import Literal
lazy from importlib.util import find_spec

from ..document import Document
from ..errors import InputError
lazy from . import typeset, weasy

type Engine = Literal["weasyprint", "typst"]

_GET_TYPST = "python -m pip install typst"


def write(document: Document, engine: Engine) -> bytes:
    return typeset.write(document) if usable_engine(engine) == "typst" else weasy.write(document)


@functools.cache
def usable_engine(engine: Engine) -> Engine:
    """`engine`, or Typst where Pango is missing. Call it before starting workers, to say so once."""
    if engine == "typst":
        if not find_spec("typst"):
            raise InputError(f"The Typst engine is not installed. Install it with: {_GET_TYPST}")
        return engine
    if engine != "weasyprint":
        raise InputError("The engine is weasyprint or typst.")
    try:
        weasy.load_weasyprint()
    except InputError as error:
        if not find_spec("typst"):
            raise InputError(
                f"{error}\nOr install Typst, which needs no system library: {_GET_TYPST}"
            ) from error
        print("Pango is not installed, so Typst draws the PDF.", file=sys.stderr)
        return "typst"
    return engine
