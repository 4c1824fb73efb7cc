"""Telling which of a value's possible labels somebody means."""

import contextlib
import itertools
import re
from collections.abc import Callable, Sequence

from ..errors import InputError
from ..numbers import Number, read_number

_NOISE = re.compile(r"""[\s_"'“”‘’{}]|\.$""")
_SPELLINGS = str.maketrans("−₀₁₂₃₄₅₆₇₈₉", "-0123456789")
_NEEDLESS = re.compile(
    r"^(?:class|cluster|model|predict) | (?:class|H_?[0₀]|the null(?: hypothesis)?)\.?$",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"^(?:fail to|don['’]t|cannot) ", re.IGNORECASE)
_BETWEEN_MEMBERS = re.compile(r",|;|&| \+ |\band\b|\bonly\b", re.IGNORECASE)


def members(label: str) -> frozenset[str]:
    """What a label lists, so that "III, I" is "I and III only"."""
    return frozenset(filter(None, map(_folded, _BETWEEN_MEMBERS.split(label))))


def find_label(text: str, options: Sequence[str]) -> str | None:
    """The one option that the text can mean, whatever its case, spacing and order of members."""
    if text in options or not options:
        return text if options else None
    by_place = zip(*map(str.split, options), strict=False)
    shared = [words[0] for words in itertools.takewhile(lambda x: len(set(x)) == 1, by_place)]
    reworded = _NEGATION.sub("do not ", _NEEDLESS.sub("", text))
    spellings: list[Callable[[str], object]] = [_folded, _number_in, members]
    for typed in dict.fromkeys((text, reworded, " ".join([*shared, text]))):
        for spelling in spellings:
            if (own := spelling(typed)) is not None:
                found = {option for option in options if spelling(option) == own}
                if len(found) == 1:
                    return found.pop()
    return None


def find_shortened(text: str, options: Sequence[str]) -> str | None:
    """The one option that starts with these words, as "Reject" does for "Reject the null"."""
    found = {x for x in options if x.casefold().startswith(text.casefold().rstrip(".") + " ")}
    return found.pop() if len(found) == 1 and len(set(options)) > 1 else None


def is_like_options(text: str, options: Sequence[str]) -> bool:
    """Whether the text is a label of their sort: another number, ranking or list of members."""
    if _number_in(text) is not None:
        return _number_in(options[0]) is not None
    if "<" in text and sorted(re.findall(r"\w+", text)) == sorted(re.findall(r"\w+", options[0])):
        return True
    known = frozenset({"none"}).union(*map(members, options))
    # The same members as several options means that their order counts, and this one is unclear.
    return bool(own := members(text)) and own <= known and own not in map(members, options)


def _folded(label: str) -> str:
    return _NOISE.sub("", label.translate(_SPELLINGS)).casefold()


def _number_in(text: str) -> Number | None:
    with contextlib.suppress(InputError):
        return read_number(text)
    return None
