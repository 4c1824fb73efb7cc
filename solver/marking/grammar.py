"""Reading a claim as people write it. The value that it is about says what sort to expect."""

import contextlib
import re
import string
from collections import defaultdict
from collections.abc import Sequence

from .. import limits
from ..errors import InputError, UndefinedError, quoted, suggest
from ..formulas.parser import FormulaError, parse_formula
from ..numbers import Number, read_number
from ..numbers.literals import NotANumberError, tidy, with_decimal_point
from ..numbers.values import Interval, Label, Rows, Undefined
from ..solving.solution import Solution
from .claims import Claim, Ends, Figure, Fit, Names, NoAnswer, Range, Word
from .labels import find_label, find_shortened, is_like_options
from .spellings import plain_spelling, refuse_date_serial

_NO_ANSWER = re.compile(
    r"(?:undefined|not defined|undetermined|indeterminate|ambiguous|cannot be determined|tied?"
    r"|0 ?/ ?0)(?:, because .*)?\.?",
    re.IGNORECASE,
)
_EQUALS = re.compile(r"(?<![<>])[=≈]")
_MARGIN = re.compile(r"±|\+ ?/ ?-|\+-")
_BRACKETED = re.compile(r"([(\[\]])(.+)([)\]\[])")
_FROM_TO = re.compile(r"(?:from |between )?(.+?) (?:to|and) (.+)", re.IGNORECASE)
_DASHED = re.compile(r"(-?[\d.,]+%?) ?(?:-|—|\.\.) ?([\d.,]+%?)")
_BETWEEN = re.compile(r"([^<≤]+?) ?(<=|≤|<)[^<≤]+(<=|≤|<) ?([^<≤]+)")
_SHARED_PERCENT = re.compile(r"(?<![\d.,%/])([\d.,]+)( ?(?:-|—|to|and) ?[\d.,]+%)$")
_ROW_WORD = re.compile(r"^(?:rows?|points?|observations?|neighbou?rs?):? ", re.IGNORECASE)
_BOUNDS = {
    "at least": (True, True),
    ">=": (True, True),
    "≥": (True, True),
    "greater than": (True, False),
    "more than": (True, False),
    ">": (True, False),
    "at most": (False, True),
    "<=": (False, True),
    "≤": (False, True),
    "less than": (False, False),
    "<": (False, False),
}
"""By its words: whether a bound is the lower one, and whether it is included."""
_BOUND = re.compile(f"({'|'.join(_BOUNDS)}) ?(.+)")


class UnknownLabelError(InputError):
    """The text is none of the labels that the value can take."""


def read_claim(text: str, solution: Solution, name: str, asked: int | None = None) -> Claim:
    """Read a claim about a value. `asked` is the number of places that a student was to give."""
    text = " ".join(text.split())
    if not text:
        raise InputError("Nothing is written here.")
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"An answer may have up to {limits.TEXT_LENGTH:,} characters.")
    values = [run.values[name] for run in solution.runs if name in run.values]
    labels = [value.text for value in values if isinstance(value, Label)]
    options = [*labels, *(_options(solution, name) if labels else ())]
    if found := find_label(text, options):
        return Word(Label(found))
    if _NO_ANSWER.fullmatch(text):
        return NoAnswer()
    match next((value for value in values if not isinstance(value, Undefined)), None):
        case Label():
            return _read_word(text, options, name in solution.work.evidence, asked)
        case Rows():
            known = [x for value in values if isinstance(value, Rows) for x in value.names]
            return _read_names(text, [*known, *(x.rpartition(".")[2] for x in solution.values)])
        case Interval():
            return _read_ends(text, asked)
        case None if not any(map(str.isdigit, text)):
            return Word(Label(text))
        case Number() as value:
            refuse_date_serial(text, value)
    return read_amount(text, asked)


def _options(solution: Solution, name: str) -> Sequence[str]:
    """Where a label's options are not listed, the problem's other labels stand in."""
    return solution.work.options.get(name) or [
        value.text for value in solution.work.values.values() if isinstance(value, Label)
    ]


def read_amount(text: str, asked: int | None = None) -> Figure | Range:
    """A number, or a range in which one lies."""
    with contextlib.suppress(NotANumberError):
        return _literal(text, asked)
    plain = plain_spelling(text)
    if len(ends := _MARGIN.split(plain)) == 2:
        middle, margin = (_read_figure(end).value for end in ends)
        if "%" in ends[1] and "%" not in ends[0]:
            raise InputError(f"{quoted(text)} reads two ways. Write both parts in the same unit.")
        return _ordered(Range(middle - margin, middle + margin, value=middle), text)
    if pair := _split_ends(_SHARED_PERCENT.sub(r"\1%\2", plain)):
        low, high = (None if _is_infinite(end) else _read_figure(end).value for end in pair)
        return _ordered(Range(low, high, plain[0] not in "(]", plain[-1] not in ")["), text)
    if between := _BETWEEN.fullmatch(plain):
        low, high = (_read_figure(end).value for end in (between[1], between[4]))
        return _ordered(Range(low, high, between[2] != "<", between[3] != "<"), text)
    return _read_bounds(plain) or _read_figure(plain, asked)


def _literal(text: str, asked: int | None) -> Figure:
    value = read_number(text)
    if "/" in (value.written or ""):
        return Figure(value, None, asked)
    plain = tidy(text).lower()
    plain = with_decimal_point(plain, ".") or with_decimal_point(plain, ",") or plain
    mantissa, _, exponent = plain.removesuffix("%").partition("e")
    places = len(mantissa.partition(".")[2]) - int(exponent or 0) + 2 * plain.endswith("%")
    return Figure(value, places, asked)


def _read_figure(text: str, asked: int | None = None) -> Figure:
    """In `p = 2/7 ≈ 0.2857` the last number is the claim, and the others must agree with it."""
    *before, last = _EQUALS.split(text)
    figure = _read_one(last, asked)
    for piece in before:
        with contextlib.suppress(NotANumberError):
            if Figure(figure.value, figure.places).fit(_read_one(piece, None).value) == Fit.NONE:
                raise InputError(f"The two sides of {quoted(text)} differ. Give one number.")
    return figure


def _read_one(text: str, asked: int | None) -> Figure:
    plain = plain_spelling(text)
    if re.fullmatch(r"\([\d.,]+%?\)", plain):
        raise InputError(f"{quoted(text)} reads two ways. Write it without brackets, and any sign.")
    try:
        return _literal(re.sub(r"^- ", "-", plain).removesuffix("."), asked)
    except NotANumberError as error:
        try:
            return Figure(parse_formula(plain).evaluate(), None, asked)
        except FormulaError:
            raise error from None
        except UndefinedError as reason:
            raise InputError(f"{quoted(text)} has no value, because {reason}.") from None


def _split_ends(plain: str) -> Sequence[str] | None:
    if bracketed := _BRACKETED.fullmatch(plain):
        for separator in (";", ", ", ","):
            if len(ends := bracketed[2].split(separator)) == 2:
                return ends if all(end.count("(") == end.count(")") for end in ends) else None
    if not _BOUND.match(plain.lower()) and (words := _FROM_TO.fullmatch(plain)):
        return words.groups()
    # 0.7-0.8 is a range, and 1 - 0.3 a subtraction.
    if (dashed := _DASHED.fullmatch(plain)) and read_number(dashed[1]) < read_number(dashed[2]):
        return dashed.groups()
    return None


def _is_infinite(end: str) -> bool:
    return end.strip(" +-").lower() in ("∞", "inf", "infinity")


def _read_bounds(plain: str) -> Range | None:
    """The exam's ranges, such as "At least 0.2, but less than 0.3"."""
    ends: dict[bool, tuple[Number | None, bool]] = {}
    for piece in re.split(r",? (?:but|and) ", plain.lower().removesuffix(".")):
        if not (match := _BOUND.fullmatch(piece)):
            return None
        is_lower, is_included = _BOUNDS[match[1]]
        if is_lower in ends:
            return None
        ends[is_lower] = _read_figure(match[2]).value, is_included
    (low, has_low), (high, has_high) = (ends.get(side, (None, False)) for side in (True, False))
    return _ordered(Range(low, high, has_low, has_high), plain)


def _ordered(found: Range, text: str) -> Range:
    if found.low is None and found.high is None:
        raise InputError(f"{quoted(text)} holds every number. Give it an end.")
    if found.low is not None and found.high is not None and found.low > found.high:
        raise InputError(f"{quoted(text)} holds no number. Write the smaller end first.")
    return found


def _read_ends(text: str, asked: int | None) -> Ends:
    plain = plain_spelling(text)
    is_margin = len(ends := _MARGIN.split(plain)) == 2
    pair = ends if is_margin else _split_ends(plain) or _split_ends(f"({plain})")
    if not pair or re.fullmatch(r"-?\d+,\d+", plain):
        raise InputError(f"{quoted(text)} is not an interval. Write it like (1.5, 2.5) or 2 ± 0.5.")
    return Ends(_read_figure(pair[0], asked), _read_figure(pair[1], asked), is_margin)


def _read_word(text: str, options: Sequence[str], has_evidence: bool, asked: int | None) -> Word:
    """A label that is none of the options as it stands."""
    number, _, rest = text.partition(", ")
    if has_evidence and (found := find_label(rest, options)):
        with contextlib.suppress(NotANumberError):
            return Word(Label(found), _read_figure(number, asked))
    if is_like_options(text, options):
        return Word(Label(text), is_listed=False)
    if found := find_shortened(text, options):
        return Word(Label(found))
    raise UnknownLabelError(
        f"{quoted(text)} is none of the possible answers. {suggest(text, sorted(options))}"
    )


def _read_names(text: str, known: Sequence[str]) -> Names:
    """Names between commas, semicolons or spaces. `known` are the problem's own spellings."""
    by_number: dict[str, set[str]] = defaultdict(set)
    for name in known:
        by_number[name.lstrip(string.ascii_letters)].add(name)
    spellings = {
        x: names.pop() for x, names in by_number.items() if x.isdigit() and len(names) == 1
    }
    spellings |= {name.casefold(): name for name in reversed(known)} | {x: x for x in known}

    def spelled(word: str) -> str | None:
        word = word.strip(" '\"")
        return spellings.get(word) or spellings.get(word.casefold())

    inner = text[1:-1] if text[0] + text[-1] in ("[]", "{}", "()") else text.removesuffix(".")
    if not any(map(_ROW_WORD.match, known)):
        inner = _ROW_WORD.sub("", inner)
    names = [
        spelled(word) or word
        for piece in re.split("[,;]", "" if inner.lower() == "none" else inner)
        for word in ([piece] if spelled(piece) else piece.split())
        if word not in ("and", "&")
    ]
    if names and not any(spelled(name) or name.isdigit() for name in names):
        raise InputError(f"{quoted(text)} names no row. Write the names with commas between them.")
    return Names(Rows(tuple(names)))
