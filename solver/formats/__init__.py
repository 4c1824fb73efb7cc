"""Formats. Each is a module with `write(document) -> bytes`, and none knows a kind."""

import importlib
from dataclasses import dataclass
from pathlib import Path

from ..document import Document
from ..errors import InputError, quoted, suggest
from .pdf import Engine, usable_engine

__all__ = ["FORMATS", "Engine", "Format", "choose_format", "usable_engine", "write"]


@dataclass(frozen=True)
class Format:
    module: str
    suffixes: tuple[str, ...]
    is_printed: bool = False
    """Goes to standard output when no file is named."""
    takes_cards: bool = False
    """Makes a deck, so `Document.cards` is worth filling."""


FORMATS = {
    "text": Format("text", (".txt",), is_printed=True),
    "json": Format("json_data", (".json",), is_printed=True),
    "html": Format("screen", (".html", ".htm")),
    "pdf": Format("pdf", (".pdf",)),
    "md": Format("markdown", (".md", ".markdown")),
    "tex": Format("tex", (".tex",)),
    "docx": Format("word", (".docx",)),
    "moodle": Format("moodle", (".xml",)),
    "qti": Format("qti", (".zip",)),
    "anki": Format("anki", (".apkg",), takes_cards=True),
}


def choose_format(name: str | None, output: Path | None, default: str = "text") -> str:
    """The named format, or else the one that the file's suffix stands for."""
    if name:
        if name.lower() not in FORMATS:
            raise InputError(f"There is no format {quoted(name)}. {suggest(name, FORMATS)}")
        return name.lower()
    if output is None:
        return default
    by_suffix = {suffix: name for name, known in FORMATS.items() for suffix in known.suffixes}
    if output.suffix.lower() not in by_suffix:
        raise InputError(
            f"End the name {output} with one of {', '.join(by_suffix)}, or give --format."
        )
    return by_suffix[output.suffix.lower()]


def write(document: Document, name: str, engine: Engine = "weasyprint") -> bytes:
    module = importlib.import_module(f".{FORMATS[name].module}", __package__)
    data: bytes = module.write(document, engine) if name == "pdf" else module.write(document)
    return data
