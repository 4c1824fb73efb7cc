"""`stepkey exam`."""

import sys
from dataclasses import replace
from functools import partial

from .. import formats
from ..document import PageBreak, Section
from ..exams.documents import TITLE, exam_paper, exam_solutions
from ..exams.mock import mock_exam
from ..files import write_files
from ..handouts.files import write_all
from ..wording.compose import compose
from ..wording.pages import problem_set
from .output import DEFAULT_FOLDER, Output, chosen_seed
from .variant_options import Seed

_WITHOUT_PAGES = ("json", "moodle", "qti", "anki")


def command(*, seed: Seed = None, out: Output = Output()) -> None:
    """Make a full mock exam. Its solutions go into a second file beside it.

    stepkey exam --seed 1 -o mock.pdf
    """
    name, seed = out.prepare(), chosen_seed(seed)
    problems = [compose(variant) for variant in mock_exam(seed)]
    if name in _WITHOUT_PAGES:
        out.deliver(problem_set(problems, TITLE, seed=seed), "exam")
        return
    if name == "text" and out.output is None:
        paper, solutions = exam_paper(problems), exam_solutions(problems, seed)
        apart = (PageBreak(), Section("chapter", ("Solutions",), solutions.blocks))
        out.deliver(replace(paper, blocks=(*paper.blocks, *apart)), "exam")
        return
    path = out.output or DEFAULT_FOLDER / f"exam{formats.FORMATS[name].suffixes[0]}"
    paths = [path, path.with_stem(f"{path.stem}-solutions")]
    pages = [partial(exam_paper, problems), partial(exam_solutions, problems, seed)]
    write_files(dict(zip(paths, write_all(pages, name, out.engine, out.paper), strict=True)))
    print(f"Wrote {paths[0]} and {paths[1]}", file=sys.stderr)
