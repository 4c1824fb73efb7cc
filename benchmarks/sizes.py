"""Each command and format at a usual size and at ten times that."""

import csv
import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import measure
from peer import STEPKEY

type Job = Callable[[int, Path], list[str | Path]]


def _command(text: str) -> Job:
    return lambda size, _: [STEPKEY, *text.format(size).split()]


def _points(kind: str, fields: str) -> Job:
    def job(size: int, folder: Path) -> list[str | Path]:
        draw = random.Random(size)
        with (folder / "points.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*"abcdefghij", "class"])
            writer.writerows(
                [*(f"{draw.gauss(0, 9):.2f}" for _ in range(10)), draw.choice("xy")]
                for _ in range(size)
            )
        (folder / "points.yaml").write_text(f"kind: {kind}\ndata: points.csv\nk: 5\n{fields}\n")
        return [STEPKEY, "solve", "points.yaml"]

    return job


def _verify(size: int, folder: Path) -> list[str | Path]:
    command = [STEPKEY, *f"practice -n {size} --seed 1 --free-response -o set.json".split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    specs = []
    for problem in json.loads((folder / "set.json").read_text())["problems"]:
        named = {k: v.get("decimal") or v.get("label") for k, v in problem["values"].items()}
        asked = problem["question"]["ask"]
        specs += [problem["spec"] | {"key": {asked: named[asked]}}] * bool(named[asked])
    (folder / "keys.json").write_text(json.dumps({"problems": specs}, ensure_ascii=False))
    return [STEPKEY, "verify", "keys.json"]


def _grade(size: int, folder: Path) -> list[str | Path]:
    command = [STEPKEY, *"handout -n 10 --forms 4 --seed 1 --format json -o quiz".split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    draw = random.Random(size)
    rows = (f"S{n},{'ABCD'[n % 4]},{','.join(draw.choices('ABCDE', k=10))}\n" for n in range(size))
    (folder / "answers.csv").write_text("student,form,1,2,3,4,5,6,7,8,9,10\n" + "".join(rows))
    return [STEPKEY, "grade", "quiz", "answers.csv"]


def _api(size: int, _: Path) -> list[str | Path]:
    script = f"import stepkey; stepkey.render(stepkey.practice(n={size}, seed=1), format='html')"
    return [sys.executable, "-c", script]


_FORMATS = ("text", "html", "pdf", "md", "tex", "docx", "moodle", "qti", "anki")
JOBS: dict[str, tuple[Job, int | None]] = {
    **{
        f"practice, {x}": (_command(f"practice -n {{}} --seed 1 --format {x}"), 20)
        for x in _FORMATS
    },
    "practice, pdf by Typst": (_command("practice -n {} --seed 1 -o a.pdf --engine typst"), 100),
    "practice, json": (_command("practice -n {} --seed 1 -o a.json"), 1000),
    "Python API, html": (_api, 20),
    "handout of 5, forms": (_command("handout -n 5 --forms {} --seed 1"), 3),
    "verify, problems": (_verify, 100),
    "grade, students": (_grade, 100),
    "knn, rows of 10 columns": (
        _points("knn", "query: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\nscaling: z-score"),
        10_000,
    ),
    "leave-one-out, rows": (_points("knn-error", "ask: loo_error.5"), 200),
    "exam, pdf": (_command("exam --seed 1 -o exam.pdf"), None),
    "exam, pdf by Typst": (_command("exam --seed 1 -o exam.pdf --engine typst"), None),
    "formulas": (_command("formulas"), None),
    "list": (_command("list"), None),
    "new": (_command("new knn"), None),
}


def table(folder: Path) -> Iterator[str]:
    yield "| Work | Size | Time | Memory | Time at 10× | Memory at 10× |\n|---|--:|--:|--:|--:|--:|"
    for name, (job, size) in JOBS.items():
        runs = [measure(job(n, folder), folder) for n in ((size, size * 10) if size else (1,))]
        cells = [f"{run.seconds:.2f} s | {run.megabytes:.0f} MB" for run in runs]
        yield f"| {name} | {f'{size:,}' if size else ''} | {' | '.join([*cells, ' | '][:2])} |"
