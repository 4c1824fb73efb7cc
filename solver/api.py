"""The Python API: `load`, `solve`, `practice` and `render`."""

import html
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from . import formats
from .document.problems import Paper
from .errors import InputError
from .files import write_files
from .solving.problem import Problem, parse_spec
from .variants import sets
from .variants.sources import read_source, read_sources, solved
from .variants.variant import Style, Variant
from .wording import pages
from .wording.compose import compose
lazy from .wording.cards import with_cards
lazy from .wording.lesson import lesson as lesson_document

_FRAME_STYLE = "width:100%;height:44em;border:0;resize:vertical"

type Difficulty = Literal["easy", "medium", "hard"]
type ProblemLike = Problem | Mapping[str, Any] | str | Path


class Solved(Variant):
    """A solved problem. `values` holds its results by name, and Jupyter shows its solution."""

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles away from the notebook's.
        page = html.escape(render(self, format="html").decode())
        return f'<iframe title="Solution" srcdoc="{page}" style="{_FRAME_STYLE}"></iframe>'

    def __repr__(self) -> str:
        return f"<Solved {self.id}: {self.solution.spec.kind}>"


def load(source: str | Path) -> list[Problem]:
    """The problems in a spec file or a folder of them, or the bank problem of this name."""
    found = read_source(source)
    problems = [item for item in found if isinstance(item, Problem)]
    return problems or [variant.solution.problem for variant in solved(found)]


def solve(problem: ProblemLike) -> Solved:
    """Solve one problem: a loaded one, a spec as a dict, a file, a bank name or a variant's ID."""
    first, *others = solved(read_sources([_as_source(problem)]))
    if others:
        raise InputError(f"{problem} holds several problems. Call solve on each of load(...).")
    return Solved(**vars(first))


def practice(
    *sources: ProblemLike,
    n: int = 10,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    choices: Style = "values",
    parts: bool = False,
) -> list[Solved]:
    """`n` different problems from these kinds, topics or specs; with none, from the whole exam."""
    found = read_sources(map(_as_source, sources))
    seed = sets.fresh_seed() if seed is None else seed
    options = sets.Options(difficulty, choices, parts)
    return [Solved(**vars(variant)) for variant in sets.make_set(found, n, seed, options)]


def render(
    problems: Variant | Iterable[Variant],
    output: str | Path | None = None,
    *,
    format: str | None = None,  # As on the command line.
    title: str | None = None,
    solutions: pages.Solutions = "inline",
    lesson: bool = False,
    paper: Paper = "letter",
    engine: formats.Engine = "weasyprint",
) -> bytes:
    """The solved problems as a file's bytes, which are also written to `output` if it is given."""
    path = Path(output) if output else None
    name = formats.choose_format(format, path)
    variants = [problems] if isinstance(problems, Variant) else list(problems)
    if lesson:
        document = lesson_document(variants, 1, title)
    else:
        document = pages.problem_set(
            [compose(x) for x in variants], title or "Worked solutions", solutions
        )
    if formats.FORMATS[name].takes_cards:
        document = with_cards(document)
    data = formats.write(replace(document, paper=paper), name, engine)
    if path:
        write_files({path: data})
    return data


def _as_source(problem: ProblemLike) -> Problem | str | Path:
    if isinstance(problem, Mapping):
        spec = parse_spec(dict(problem), Path())
        return Problem(spec, spec.id or "problem")
    return problem
