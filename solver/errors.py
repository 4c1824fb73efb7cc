"""The errors that Stepkey raises on purpose."""

import difflib
from collections.abc import Iterable

type FieldPath = tuple[str | int, ...]


class InputError(ValueError):
    """Something that the user can mend. The command line prints it and exits with status 2."""


class FieldError(InputError):
    """A fault in one field of a spec, before it is traced to a file and a line."""

    def __init__(self, path: str | FieldPath, message: str) -> None:
        super().__init__(path, message)
        self.path: FieldPath = tuple(path.split(".")) if isinstance(path, str) else path
        self.message = message

    def __str__(self) -> str:
        field = ".".join(str(part + 1 if isinstance(part, int) else part) for part in self.path)
        return f"{field}: {self.message}" if field else self.message


class UndefinedError(InputError):
    """Arithmetic with no answer, such as a division by zero."""


class CheckError(RuntimeError):
    """A solution's two routes disagree. This is a fault in Stepkey, so nothing is printed."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that names the likely intended word, or else lists the possible ones."""
    by_folded = {word.casefold(): word for word in known}
    if close := difflib.get_close_matches(typed.casefold()[:100], by_folded, n=1):
        return f"Did you mean '{by_folded[close[0]]}'?"
    words = list(by_folded.values())
    if not words:
        return "There are none to choose from."
    return f"Use one of: {', '.join(words[:30])}{', ...' if len(words) > 30 else '.'}"


def quoted(text: object) -> str:
    """The user's text, cut to a length that suits a message."""
    shown = str(text)
    return f"'{shown if len(shown) <= 60 else shown[:57] + '...'}'"
