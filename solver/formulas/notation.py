r"""Symbols and inline maths, written in a small subset of LaTeX such as `\hat p_{FP}`.

Each `#` stands for a filler given apart from the source, so users' text is never parsed.
"""

import functools
import re
from typing import Literal, NamedTuple, cast

from .. import limits
from ..errors import InputError, quoted
from . import layout
from .layout import Accent, Box, Digits, Fenced, Frac, Letter, Op, Root, Row, Script, Word, row

GREEK = dict(
    zip(
        "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda mu nu xi pi rho "
        "sigma tau phi chi psi omega ell Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega".split(),
        "αβγδεεζηθκλμνξπρστφχψωℓΓΔΘΛΠΣΦΨΩ",
        strict=True,
    )
)
COMMANDS: dict[str, Op] = {
    **{
        name: Op(sign, "relation")
        for name, sign in zip(
            ["le", "ge", "ne", "approx", "sim", "in", "to", "mid", "propto", "iff"],
            "≤≥≠≈∼∈→∣∝⇔",
            strict=True,
        )
    },
    "times": layout.TIMES,
    "cdot": Op("⋅", "binary"),
    "pm": Op("±", "binary"),
    "cup": Op("∪", "binary"),
    "cap": Op("∩", "binary"),
    "sum": Op("∑", "big"),
    "prod": Op("∏", "big"),
    "infty": Op("∞", "sign"),
    "partial": Op("∂", "sign"),
    "dots": Op("…", "sign"),
    "cdots": Op("⋯", "sign"),
    "quad": Op("", "space"),
    ",": layout.BESIDE,
}
_SIGNS: dict[str, Op] = {
    **{op.text: op for op in COMMANDS.values() if op.text},
    **{sign: Op(sign, "relation") for sign in "=<>"},
    **{sign: Op(sign, "sign") for sign in "/!*:.%"},
    "+": layout.PLUS,
    "-": layout.MINUS,
    "−": layout.MINUS,
    ",": layout.COMMA,
    ";": Op(";", "comma"),
    "'": Op("′", "sign"),
}
_FUNCTIONS = {"ln", "log", "exp", "min", "max", "Pr"}
_FENCES = {"(": ")", "[": "]", "|": "|", r"\{": r"\}"}
_TOKEN = re.compile(r"\\text\{[^{}]*\}|\\[A-Za-z]+|\\.|[0-9]+(?:\.[0-9]+)?|[A-Z]{2,}|\S")


class Symbol(NamedTuple):
    source: str
    fillers: tuple[str | Box, ...] = ()


def symbol(source: str, *fillers: str | int) -> Symbol:
    """A symbol that holds a class's or a row's name: `symbol("n_#", label)`."""
    return Symbol(source, tuple(map(str, fillers)))


@functools.lru_cache(maxsize=8192)
def typeset(notation: str | Symbol) -> Box:
    source, fillers = Symbol(notation) if isinstance(notation, str) else notation
    return _Reader(source, fillers).group(None)


class _Reader:
    def __init__(self, source: str, fillers: tuple[str | Box, ...]) -> None:
        self.source = source
        self.tokens = _TOKEN.findall(source)[::-1]
        self.fillers = list(fillers[::-1])
        self.depth = 0

    def fault(self, reason: str) -> InputError:
        return InputError(f"The maths {quoted(self.source)} {reason}.")

    def group(self, closer: str | None) -> Box:
        items: list[Box] = []
        while self.tokens and self.tokens[-1] != closer:
            is_function = self.tokens[-1][1:] in _FUNCTIONS
            item = self.scripted()
            if item in (layout.MINUS, layout.PLUS) and _expects_operand(items):
                item = Op(item.text, "sign")
            if is_function and not _expects_operand(items):
                items.append(layout.BESIDE)
            items.append(item)
            if is_function and self.tokens and self.tokens[-1] not in _FENCES:
                items.append(layout.BESIDE)
        if closer and not self.tokens:
            raise self.fault(f"lacks a closing {closer}")
        if closer:
            self.tokens.pop()
        return row(*items)

    def scripted(self) -> Box:
        base = self.atom()
        scripts: dict[str, Box] = {}
        while self.tokens and self.tokens[-1] in ("_", "^"):
            mark = self.tokens.pop()
            if mark in scripts:
                raise self.fault(f"has two {mark} in a row; use braces")
            scripts[mark] = self.atom()
        if "^" in scripts and isinstance(base, Row | Frac):
            base = Fenced(base)
        return Script(base, scripts.get("_"), scripts.get("^")) if scripts else base

    def atom(self) -> Box:
        if not self.tokens:
            raise self.fault("ends too soon")
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise self.fault("is nested too deeply")
        box = self.read(self.tokens.pop())
        self.depth -= 1
        return box

    def read(self, token: str) -> Box:
        if token == "{":
            return self.group("}")
        if token in _FENCES:
            closer = _FENCES[token]
            return Fenced(self.group(closer), token[-1], closer[-1])
        if token == "#" and self.fillers:
            filler = self.fillers.pop()
            return Word(filler) if isinstance(filler, str) else filler
        if token.startswith("\\"):
            return self.command(token[1:])
        if token[0] in "0123456789":
            return Digits(token)
        if token.isalpha():
            return _letter(token)
        if token in _SIGNS:
            return _SIGNS[token]
        raise self.fault(f"has a stray {token}")

    def command(self, name: str) -> Box:
        if name.startswith("text{"):
            return Word(name[5:-1])
        if name in GREEK:
            return _letter(GREEK[name])
        if name in _FUNCTIONS:
            return Word(name)
        if name in layout.COMBINING_MARKS:
            return Accent(self.atom(), cast("Literal['hat', 'bar', 'tilde']", name))
        if name == "frac":
            return Frac(self.atom(), self.atom())
        if name == "binom":
            return Fenced(layout.Matrix(((self.atom(),), (self.atom(),))))
        if name == "sqrt":
            return Root(self.atom())
        if name in COMMANDS:
            return COMMANDS[name]
        if name == "%":
            return _SIGNS["%"]
        raise self.fault(f"uses \\{name}, which Stepkey does not know")


def _letter(text: str) -> Box:
    """Abbreviations such as RSS and Greek capitals stand upright."""
    italic = len(text) == 1 and (text.isascii() or "α" <= text <= "ω" or text == "ℓ")
    return Letter(text) if italic else Word(text)


def _expects_operand(items: list[Box]) -> bool:
    return not items or (
        isinstance(items[-1], Op) and items[-1].text not in ("!", "′", "%", "…", "⋯")
    )
