"""Blocks as HTML for Moodle, Canvas and Anki, which drop style sheets and set maths by MathJax."""

import hashlib
import re
from dataclasses import dataclass, field
from html import escape

from ..document import Figure, Inline
from ..document.blocks import Blocks
from ..formulas.layout import Box
from ..formulas.printers import wrapping
from ..formulas.printers.latex import to_latex
from .svg import to_svg
from .syntax import Syntax, printable

# What would open maths in MathJax, a file's address in Moodle, or a sound or LaTeX in Anki.
_ACTIVE = re.compile(r"[\\$]|@(?=@)|\[(?=/?(?:latex|sound:|anki:))|\{(?=\{)", re.IGNORECASE)


@dataclass
class CourseHtml:
    """Keeps the pictures of the blocks that it writes, for the package to carry."""

    picture_prefix: str
    pictures: dict[str, bytes] = field(default_factory=dict)

    def blocks(self, blocks: Blocks) -> str:
        return str(_SYNTAX.macros.blocks(blocks, self._address)).replace("\n", "")

    def inline(self, content: Inline) -> str:
        return _SYNTAX.inline(content)

    def _address(self, figure: Figure) -> str:
        data = printable(to_svg(figure)).encode()
        name = f"stepkey-{hashlib.sha256(data).hexdigest()[:16]}.svg"
        self.pictures[name] = data
        return self.picture_prefix + name


def _text(text: str) -> str:
    """MathJax does not look for a delimiter across the edge of an element."""
    return _ACTIVE.sub(r"<span>\g<0></span>", escape(text, quote=False))


def _maths(pieces: list[Box], style: str = "") -> str:
    """One formula for each piece, since MathJax does not wrap inside one."""
    formulas = (
        rf"\({style}{'{}' if index else ''}{escape(printable(to_latex(piece)), quote=False)}\)"
        for index, piece in enumerate(pieces)
    )
    return "\u200b".join(formulas).replace("[", "&#91;").replace("@", "&#64;")


_SYNTAX = Syntax(
    "course.html.j2",
    text=_text,
    maths=lambda box: _maths(wrapping.inline_pieces(box)),
    strong="<strong>{}</strong>".format,
    emphasis="<em>{}</em>".format,
    filters={
        "display": lambda line: _maths(wrapping.pieces(line), r"\displaystyle "),
        "attribute": lambda text: _ACTIVE.sub(
            lambda found: f"&#{ord(found[0])};", escape(printable(text))
        ),
    },
)
