"""The two booklets of a mock exam: the paper, and its solutions."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from ..document import Document, PageBreak, Paragraph, ProblemText, Section, TableBlock
from ..document.blocks import Blocks
from ..solving.registry import TOPICS
from ..variants.choices import LETTERS
from ..wording.narrator import Narrator
from ..wording.pages import question_section, worked_section
from ..wording.printing import Printer
from ..wording.statistical_tables import TEMPLATE, statistical_tables
from .mock import MINUTES

TITLE = "Mock exam: Statistics for Risk Modeling"


def exam_paper(problems: Sequence[ProblemText]) -> Document:
    """It shows no seed and no ID, since either gives away the key."""
    narrator = Narrator(TEMPLATE)
    blocks: Blocks = (
        Paragraph(Narrator("handout.j2").inline("name_line", {}), "fields"),
        *narrator.blocks("cover", {"count": len(problems), "minutes": MINUTES}),
        Section(
            "chapter",
            ("Answer sheet",),
            (_in_two_halves(["Question", "Circle one"], ["\u2003".join(LETTERS)] * len(problems)),),
        ),
        PageBreak(),
        *(
            question_section(replace(x, title=None), f"Question {n}")
            for n, x in enumerate(problems, 1)
        ),
        PageBreak(),
        Section("chapter", ("Tables",), statistical_tables()),
    )
    return Document(TITLE, blocks, has_solutions=False, footer="Mock exam")


def exam_solutions(problems: Sequence[ProblemText], seed: int) -> Document:
    rows = [
        [str(n), x.parts[0].key or "", TOPICS.get(x.topic, x.topic)]
        for n, x in enumerate(problems, 1)
    ]
    blocks: Blocks = (
        Section(
            "chapter",
            ("Key",),
            (replace(Printer(0).table(["Question", "Answer", "Topic"], rows), compact=True),),
        ),
        PageBreak(),
        *(worked_section(problem, f"Question {n}") for n, problem in enumerate(problems, 1)),
    )
    return Document(
        f"{TITLE}, solutions",
        blocks,
        tuple(problems),
        f"Seed {seed}",
        seed=seed,
        footer="Solutions",
    )


def _in_two_halves(header: list[str], cells: list[str]) -> TableBlock:
    numbered = [[str(number), cell] for number, cell in enumerate(cells, 1)]
    half = -(-len(cells) // 2)
    rows = [
        [*a, *b]
        for a, b in itertools.zip_longest(numbered[:half], numbered[half:], fillvalue=["", ""])
    ]
    return Printer(0).table(header * 2, rows)
