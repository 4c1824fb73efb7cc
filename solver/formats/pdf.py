"""PDF, by whichever engine is asked for."""

from ..document import Document
from . import Engine, weasy


def write(document: Document, engine: Engine) -> bytes:
    return weasy.write(document)
