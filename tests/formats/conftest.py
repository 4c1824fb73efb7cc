from dataclasses import replace

import pytest
import stepkey
from stepkey.document import (
    Document,
    Emphasis,
    Figure,
    Items,
    Math,
    PageBreak,
    Paragraph,
    Section,
    Space,
    Strong,
    TableBlock,
    Working,
)
from stepkey.document.figure import Caption, Path
from stepkey.formulas import layout
from stepkey.formulas.notation import symbol, typeset
from stepkey.solving.registry import built_in_kinds, find_kind
from stepkey.variants.variant import Recipe, make_variant
from stepkey.wording.compose import compose
from stepkey.wording.pages import problem_set


@pytest.fixture(scope="session")
def awkward():
    """A class's name that means something in every syntax."""
    return "<b>&_%$\\{"


@pytest.fixture(scope="session")
def awkward_problem(awkward):
    return stepkey.solve(
        {
            "kind": "knn",
            "title": awkward,
            "data": {
                "columns": ["x", "y", "class"],
                "rows": [[0, 1, awkward], [2, 0, awkward], [1, 2, "no"], [5, 5, "no"]],
            },
            "query": [1, 1],
            "k": 3,
            "positive": awkward,
            "weights": "inverse",
        }
    )


@pytest.fixture(scope="session")
def every_kind():
    """A document with one problem of each kind, half of them with choices."""
    kinds = [kind for kind in map(find_kind, built_in_kinds()) if kind.shapes]
    recipes = (
        Recipe(kind.name, kind, len(kind.shapes) - 1, style=("values", "free")[number % 2])
        for number, kind in enumerate(kinds)
    )
    return problem_set([compose(make_variant(recipe, 1)) for recipe in recipes], "Every kind")


@pytest.fixture(scope="session")
def every_block(awkward):
    """Two forms of three pages, with every block, role and box, and awkward text in each place."""

    def text(words, role=""):
        return Paragraph((words,), role)

    name = Math(typeset(symbol("n_#", awkward)))
    squares = layout.joined([typeset(f"({n}.25 - 1.5)^2") for n in range(101, 121)], layout.PLUS)
    cells = tuple(tuple(layout.Digits(x) for x in row) for row in (("1", "10%"), ("3", "1,000")))
    lines = (
        typeset(r"\hat\beta_1 = \frac{\sum (x_i - \bar x)^2}{\sqrt{|s'|}} \le \tilde y \pm 3!"),
        typeset(r"\Pr(A \mid B) \approx \binom 5 2 \cdot \{1, \dots, \infty\} \quad -\chi^2_1"),
        layout.row(typeset("d ="), layout.Root(squares), typeset("= 987654")),
        layout.row(typeset("m ="), layout.Frac(squares, typeset("n - 1"))),
        layout.row(name.box, layout.EQUALS, layout.Fenced(layout.Matrix(cells), "[", "]")),
    )
    box = Path((((5, 5), (115, 5), (115, 45), (5, 45)),), fill="tint", closed=True, dashed=True)
    captions = Caption((60, 28), awkward), Caption((16, 25), "p̂ ≤ x₁", upward=True)
    wordy = "Words that go on for much longer than one line of a table can hold, and then some more"
    question = (
        Paragraph((f"Plain {awkward} ", Strong((awkward,)), " ", Emphasis((awkward,)), " ", name)),
        text('1. a--b *c* `d` [e](f) #g @h ~i^ "j" |k| \\(l\\) $$m$$ // Łódź α'),
        Items(((text("First"), Items(((text("Inner"),),))), (text("[Second]"),)), ("i)", "ii)")),
        TableBlock(
            ((awkward,), ("b",)),
            (((wordy * 2,), (name,)), (("[x]",), ("2",))),
            (False, True),
            frozenset({1}),
        ),
        Figure(120, 50, (box, *captions), f"A box around {awkward}"),
        Space(2),
    )
    rows = tuple(tuple((f"{row}.{n:04}",) for n in range(16)) for row in range(70))
    blocks = (
        text("Name: ____________", "fields"),
        Section("question", (f"Question {awkward}",), question, "2 points"),
        PageBreak(),
        Section(
            "chapter",
            ("Solutions",),
            (
                text("The key", "answer"),
                Section("step", ("Work ", name), (text("Thus", "lead"), Working(lines))),
                Section("check", ("Check",), (text("Take care", "note"),)),
                Section(
                    "topic",
                    ("Table",),
                    (TableBlock((("z",),) * 16, rows, (True,) * 16, compact=True),),
                ),
            ),
        ),
    )
    form = Section("form", ("Quiz",), blocks, "Footer A")
    return Document("Hidden title", (form, replace(form, aside="Footer B")), paper="a4")
