"""The study app with a long history, as a browser meets it: a real server, over loopback."""

import contextlib
import http.client
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from stepkey.study.records import Answer, Backup
from stepkey.study.syllabus import items_in, subject_of

_SIZES = (10_000, 100_000)
_QUESTIONS = 200
_VISITS = 9
_DAYS = 365
_SHARE_RIGHT = 0.7
_PAGES = {"Practice page": "/", "Progress page": "/progress"}

type Figures = dict[str, str]


def table(folder: Path) -> Iterator[str]:
    columns = [_measure(folder / str(size), size) for size in _SIZES]
    yield "| | " + " | ".join(f"{size:,} answers" for size in _SIZES) + " |"
    yield "|---|" + "--:|" * len(_SIZES)
    for row in columns[0]:
        yield f"| {row} | " + " | ".join(column[row] for column in columns) + " |"


class _App:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        self._status = Path(f"/proc/{process.pid}/status")
        self.link = http.client.HTTPConnection(process.stdout.readline().split("/")[2])
        self.path = self.page = ""

    def visit(self, path: str, body: str | bytes | None = None, media_type: str = "") -> float:
        """The seconds until the page has come, after any redirect. With a body, it is a POST."""
        start = time.perf_counter()
        headers = {"Content-Type": media_type or "application/x-www-form-urlencoded"}
        self.link.request("GET" if body is None else "POST", path, body, headers)
        response = self.link.getresponse()
        self.path, self.page = path, response.read().decode()
        if response.status == http.HTTPStatus.SEE_OTHER:
            self.visit(response.headers["Location"])
        elif response.status != http.HTTPStatus.OK:
            raise RuntimeError(f"{path} failed:\n{self.page[-2000:]}")
        return time.perf_counter() - start

    def peak_memory(self) -> str:
        kilobytes = re.findall(r"VmHWM:\s*(\d+)", self._status.read_text())[0]
        return f"{int(kilobytes) / 1024:.0f} MB"


@contextlib.contextmanager
def _running(folder: Path) -> Iterator[_App]:
    command = [sys.executable, "-m", "stepkey", "study", "--port", "0", "--no-browser", "--data"]
    with subprocess.Popen(
        [*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            with contextlib.closing((app := _App(process)).link):
                yield app
        finally:
            process.terminate()


def _measure(folder: Path, size: int) -> Figures:
    """Each part has its own process, so that its peak memory is its own."""
    head = '--part\r\nContent-Disposition: form-data; name="file"; filename="x.json"\r\n\r\n'
    upload = f"{head}{_history(size).model_dump_json()}\r\n--part--\r\n".encode()
    with _running(folder) as app:
        seconds = app.visit("/progress/import", upload, "multipart/form-data; boundary=part")
        assert f"Imported {size:,} new" in app.page
        moving = {"Import": f"{seconds:.1f} s, {app.peak_memory()}"}
    with _running(folder) as app:
        moving["Export"] = f"{app.visit('/progress/export'):.1f} s, {app.peak_memory()}"
    start = time.perf_counter()
    with _running(folder) as app:
        app.visit("/")
        moving["Start, to the first page"] = f"{time.perf_counter() - start:.1f} s"
        return _studying(app) | {"Peak memory while studying": app.peak_memory()} | moving


def _studying(app: _App) -> Figures:
    after_answer, after_skip, marking = [], [], []
    app.visit("/practice", "")
    for _ in range(_QUESTIONS):
        after_skip.append(app.visit(f"{app.path}/next", ""))
        marking.append(app.visit(question := app.path, "letter=C"))
        # The student reads the solution. This returns once the app has made the next question.
        app.visit("/assets/icon.svg")
        after_answer.append(app.visit(f"{question}/next", ""))
    timed = {
        "Next question, after an answer": after_answer,
        "Next question, after a skip": after_skip,
        "Marking an answer": marking,
    }
    pages = {name: [app.visit(path) for _ in range(_VISITS)] for name, path in _PAGES.items()}
    return {f"{name} (95th percentile)": _with_tail(times) for name, times in timed.items()} | {
        name: f"{statistics.median(times) * 1000:.0f} ms" for name, times in pages.items()
    }


def _with_tail(seconds: list[float]) -> str:
    tail = statistics.quantiles(seconds, n=20)[-1]
    return f"{statistics.median(seconds) * 1000:.0f} ms ({tail * 1000:.0f} ms)"


def _history(size: int) -> Backup:
    """A year of answers on the whole syllabus, which ends now."""
    chance, now = random.Random(1), time.time()
    answers = []
    for number, item in enumerate(chance.choices(items_in(""), k=size)):
        is_right = chance.random() < _SHARE_RIGHT
        answers.append(
            Answer(
                uid=f"{chance.getrandbits(64):016x}",
                at=now - _DAYS * 86_400 * (1 - number / size),
                mode="choices",
                subject=subject_of(item),
                variant=f"{subject_of(item).kind}-000000000000",
                response="C",
                earned=is_right,
                possible=1,
                items={item: is_right},
                mistakes=() if is_right else (f"A mistake in {item} is made.",),
            )
        )
    return Backup(stepkey_progress=1, answers=answers)
