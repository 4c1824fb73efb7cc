"""Maths as a few HTML spans for WeasyPrint, which has no MathML. The text stays selectable.

CSS cannot put a fraction bar on the axis or size a bracket, so each piece reports how far it
reaches above and below the baseline, in em. The figures match paper.css and STIX Two Text.
"""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from .. import layout
from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word
from . import wrapping
from .text import to_text

_ABOVE, _BELOW = 0.86, 0.34
_AXIS = 0.26
_BAR = 0.05
_RADICAL_TOP, _RADICAL_BOTTOM = 0.922, 0.265
_ROOT_GAP = 0.06


class _Piece(NamedTuple):
    html: str
    above: float = _ABOVE
    below: float = _BELOW

    @property
    def height(self) -> float:
        return self.above + self.below


def to_paper(box: Box, *, display: bool = False) -> str:
    """Spaces inside a piece do not break, so a line wraps only before a relation or a sum."""
    is_whole = not display and wrapping.is_short(box)
    pieces = (_set(x, stacked=display).html for x in ([box] if is_whole else wrapping.pieces(box)))
    return " ".join(piece.removeprefix("\u00a0") for piece in pieces).replace("</i><i>", "")


def _set(box: Box, *, stacked: bool, small: bool = False) -> _Piece:
    def inner(part: Box) -> _Piece:
        return _set(part, stacked=stacked, small=small)

    match box:
        case Letter(text):
            return _Piece(f"<i>{text}{'\u2009' if text == 'f' else ''}</i>")
        case Digits(text) | Word(text):
            return _Piece(escape(text).replace(" ", "\u00a0"))
        case Op():
            return _Piece(_operator(box, small))
        case Row(items):
            pieces = [_in_row(item, items, inner, stacked) for item in items] or [_Piece("")]
            html, above, below = zip(*pieces, strict=True)
            return _Piece("".join(html), max(above), max(below))
        case Frac(top, bottom) if stacked:
            return _fraction(inner(top), inner(bottom))
        case Frac(top, bottom):
            top, bottom = (Fenced(x) if _is_compound(x) else x for x in (top, bottom))
            return inner(
                Row((top, layout.SLASH, Fenced(bottom) if isinstance(bottom, Row) else bottom))
            )
        case Root(body):
            return _root(inner(body))
        case Script(base, sub, sup):
            return _scripted(inner(base), sub, sup)
        case Accent(Letter(text), mark):
            return _Piece(f"<i>{text}{layout.COMBINING_MARKS[mark]}</i>")
        case Accent(base, mark):
            piece = inner(base)
            if mark == "bar":
                return piece._replace(html=f'<span class="over">{piece.html}</span>')
            return piece._replace(html=piece.html + layout.COMBINING_MARKS[mark])
        case Fenced(body, left, right):
            return _fenced(inner(body), left, right)
        case Matrix(rows):
            return _matrix([[_set(cell, stacked=False) for cell in cells] for cells in rows])


def _in_row(
    item: Box, items: tuple[Box, ...], inner: Callable[[Box], _Piece], stacked: bool
) -> _Piece:
    """A slashed fraction that touches another factor needs brackets."""
    if isinstance(item, Frac) and not stacked:
        index = items.index(item)
        beside = items[max(index - 1, 0) : index] + items[index + 1 : index + 2]
        if any(not isinstance(x, Op) or x.text in ("", "/", "∑") for x in beside):
            return inner(Fenced(item))
    return inner(item)


def _is_compound(box: Box) -> bool:
    signs = (x for x in layout.items_of(box) if isinstance(x, Op | Frac))
    return any(sign != layout.BESIDE for sign in signs)


def _operator(op: Op, small: bool) -> str:
    text = escape(op.text)
    match op.role:
        case "relation" | "binary" if not small:
            return f"\u00a0{text}\u00a0"
        case "comma" | "big" | "beside":
            return f"{text}\u202f"
        case "space":
            return "\u00a0" * 4
    return text


def _fraction(top: _Piece, bottom: _Piece) -> _Piece:
    # An inline block sits on its last line, which is the denominator's.
    drop = _AXIS - _BAR / 2 - bottom.above
    style = "" if bottom.above == _ABOVE else f' style="vertical-align:{drop:.3f}em"'
    html = f'<span class="frac"{style}><span class="top">{top.html}</span>{bottom.html}</span>'
    return _Piece(html, _AXIS + _BAR / 2 + top.height, bottom.below - drop)


def _root(body: _Piece) -> _Piece:
    top = body.above + _ROOT_GAP
    if body.height == _ABOVE + _BELOW:
        return _Piece(f'√<span class="root">{body.html}</span>', top, body.below)
    scale = (top + body.below - 0.1) / (_RADICAL_TOP + _RADICAL_BOTTOM)
    shift = _RADICAL_TOP * scale - top
    sign = f'<span class="tall" style="transform:translateY({shift:.3f}em) scaleY({scale:.3f})">√</span>'
    return _Piece(f'{sign}<span class="root">{body.html}</span>', top, body.below)


def _scripted(base: _Piece, sub: Box | None, sup: Box | None) -> _Piece:
    lowered, raised = (x and _set(x, stacked=False, small=True).html for x in (sub, sup))
    if sub and sup:
        # The shorter script takes no width, so that the two stand one above the other.
        scripts = [(len(to_text(sub)), "sub", lowered), (len(to_text(sup)), "sup", raised)]
        (_, narrow_tag, narrow), (_, wide_tag, wide) = sorted(scripts)
        html = f'<{narrow_tag} class="both">{narrow}</{narrow_tag}><{wide_tag}>{wide}</{wide_tag}>'
    elif sup and base.above > _ABOVE + 0.2:
        html = f'<sup style="vertical-align:{(base.above - 0.6) / 0.7:.2f}em">{raised}</sup>'
    else:
        html = f"<sub>{lowered}</sub>" if sub else f"<sup>{raised}</sup>"
    return base._replace(html=base.html + html)


def _fenced(body: _Piece, left: str, right: str) -> _Piece:
    if body.height < 1.5:
        return body._replace(html=left + body.html + right)
    scale = body.height - 0.15
    shift = _AXIS * scale - (body.above - body.below) / 2
    fence = (
        f'<span class="tall" style="transform:translateY({shift:.3f}em) scale(1.15,{scale:.3f})">'
    )
    # A stretched bracket grows past its own box.
    html = f"\u202f{fence}{left}</span>{body.html}{fence}{right}</span>"
    return body._replace(html=f'<span class="fenced">{html}</span>')


def _matrix(rows: list[list[_Piece]]) -> _Piece:
    half = len(rows) * (_ABOVE + _BELOW) / 2
    drop = _AXIS - half + _BELOW
    centered = ";text-align:center" if len(rows[0]) == 1 else ""
    html = "".join(
        f'<span class="stack" style="vertical-align:{drop:.3f}em{centered}">'
        f"{'<br>'.join(cell.html for cell in column)}</span>"
        for column in zip(*rows, strict=True)
    )
    return _Piece(html, _AXIS + half, half - _AXIS)
