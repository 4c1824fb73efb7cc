"""Stepkey beside R/exams, on one problem that is written for both: knn.yaml and knn.Rmd."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import measure

STEPKEY = Path(sys.executable).with_name("stepkey")
_R_START = 'suppressMessages(library(exams)); f <- "knn.Rmd"; d <- tempfile(); dir.create(d); '


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    theirs: str
    recorded: float
    """Seconds that exams 2.4-2 took on two cores, for a machine without R."""
    target: float
    typst_target: float | None = None


ROWS = (
    Row(
        "one solution, HTML",
        "solve knn.yaml -o a.html",
        "exams2html(f, solution = TRUE, dir = d)",
        0.63,
        1.3,
    ),
    Row(
        "one solution, PDF",
        "solve knn.yaml -o a.pdf",
        'exams2pdf(f, template = "plain", dir = d)',
        1.0,
        1.2,
        2,
    ),
    Row(
        "100 variants, HTML",
        "practice knn.yaml -n 100 --seed 1 -o a.html",
        "exams2html(rep(f, 100), solution = TRUE, dir = d)",
        13.1,
        10,
    ),
    Row(
        "30 variants, PDF",
        "practice knn.yaml -n 30 --seed 1 -o a.pdf",
        'exams2pdf(rep(f, 30), template = "plain", dir = d)',
        5.4,
        2,
        5,
    ),
    Row(
        "30 forms of 10, PDF",
        "handout knn.yaml -n 10 --forms 30 --seed 1",
        'exams2pdf(rep(f, 10), n = 30, template = "plain", dir = d)',
        47,
        4,
        10,
    ),
    Row(
        "500 variants, Moodle",
        "practice knn.yaml -n 500 --seed 1 --format moodle",
        "exams2moodle(f, n = 500, dir = d)",
        60,
        20,
    ),
    Row(
        "stress test of 1,000",
        "audit knn.yaml -n 1000 --seed 1",
        'cat("\\n", sum(stresstest_exercise(f, n = 1000, plot = FALSE, verbose = FALSE)$runtime))',
        72,
        15,
    ),
)


def table(folder: Path, *, use_r: bool = True) -> Iterator[str]:
    for name in ("knn.yaml", "knn.Rmd"):
        shutil.copy(Path(__file__).with_name(name), folder)
    has_r = use_r and _can_load_exams()
    yield f"R/exams {'was timed in this run' if has_r else 'was not run: its times are the recorded ones'}.\n"
    yield "| Work | Stepkey | Memory | R/exams | Ratio | Target |\n|---|--:|--:|--:|--:|--:|"
    for row in ROWS:
        theirs = _time_r(row, folder) if has_r else row.recorded
        for engine, target in (("", row.target), ("typst", row.typst_target)):
            if target:
                ours = measure(
                    [STEPKEY, *row.ours.split(), *["--engine", engine] * bool(engine)], folder
                )
                ratio = theirs / ours.seconds
                yield (
                    f"| {row.work}{' by Typst' * bool(engine)} | {ours.seconds:.2f} s "
                    f"| {ours.megabytes:.0f} MB "
                    f"| {theirs:.2f} s | {ratio:.1f}× | {target:g}×{', missed' * (ratio < target)} |"
                )


def _can_load_exams() -> bool:
    command = ["Rscript", "-e", "library(exams)"]
    return (
        bool(shutil.which("Rscript"))
        and not subprocess.run(command, capture_output=True, check=False).returncode
    )


def _time_r(row: Row, folder: Path) -> float:
    measured = measure(["Rscript", "-e", f"{_R_START}invisible({row.theirs})"], folder)
    return float(measured.printed.split()[-1]) if "stresstest" in row.theirs else measured.seconds
