"""The database and exported files: nothing confirmed is lost, and nothing doubtful is touched."""

import contextlib
import http.client
import io
import json
import socket
import sqlite3
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from stepkey.study.app import create_app
from stepkey.study.store import Store

VERSION_1 = Path(__file__).with_name("version_1")
"""Files as the first release wrote them. Never write them afresh: add a folder for a new version."""


def test_a_confirmed_answer_survives_a_kill(tmp_path):
    command = ["-m", "stepkey", "study", "--port", "0", "--no-browser", "--data", tmp_path]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            place = "/practice"
            for body in ("scope=knn", "letter=C"):
                with contextlib.closing(http.client.HTTPConnection(address[7:-1])) as link:
                    form = {"Content-Type": "application/x-www-form-urlencoded"}
                    link.request("POST", place, body, form)
                    place = link.getresponse().headers["Location"]
        finally:
            server.kill()
    with contextlib.closing(Store(tmp_path / "study.sqlite")) as store:
        assert [answer.response for answer in store.latest(9)] == ["C"]


def run_sql(path, statement):
    with contextlib.closing(sqlite3.connect(path, autocommit=True)) as connection:
        connection.execute(statement)


def another_programs(path):
    path.unlink()
    run_sql(path, "CREATE TABLE notes (text)")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "is damaged"),
        (lambda path: path.write_bytes(b"x"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "from a newer release"),
        (another_programs, "is not Stepkey's"),
    ],
    ids=["text", "one byte", "cut short", "bad page", "newer", "foreign"],
)
def test_a_doubtful_database_is_refused_and_left_alone(stepkey, tmp_path, spoil, said):
    path = tmp_path / "study.sqlite"
    Store(path).close()
    spoil(path)
    before = path.read_bytes()
    result = stepkey("study", "--port", 0, "--no-browser", "--data", tmp_path)
    assert (result.status, said in result.err, path.read_bytes()) == (2, True, before)


def test_damage_that_shows_later_gets_a_message(student):
    student.answer(student.ask())
    run_sql(student.store.path, "UPDATE answers SET record = '{'")
    response = student.client.get("/progress")
    assert (response.status_code, "is damaged" in response.text) == (500, True)


def test_a_bad_port_or_folder_is_named(stepkey, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        results = [
            stepkey("study", "--port", port, "--no-browser", "--data", tmp_path)
            for port in (taken.getsockname()[1], 70_000)
        ]
    assert [(x.status, "--port" in x.err) for x in results] == [(2, True)] * 2
    (tmp_path / "file").touch()
    result = stepkey("study", "--port", 0, "--no-browser", "--data", tmp_path / "file")
    assert (result.status, "--data" in result.err) == (2, True)


def upload(client, data):
    files = {"file": (io.BytesIO(data), "progress.json")}
    return client.post("/progress/import", data=files, follow_redirects=True).text


@pytest.fixture
def exported(student):
    for is_right in (True, False, True, False):
        student.answer(student.ask(), is_right)
    student.post("/progress/date", exam_date="2030-05-01")
    return student.client.get("/progress/export").data


@pytest.fixture
def elsewhere(tmp_path, clock):
    with contextlib.closing(Store(tmp_path / "elsewhere.sqlite")) as store:
        yield store, create_app(store, clock).test_client()


def test_an_import_restores_everything_once(student, elsewhere, exported):
    student.post("/mock/paper", paper_seed="3", letters="A" * 34 + "-")
    store, client = elsewhere
    assert "Imported 4 new answers" in upload(client, exported)
    later = student.client.get("/progress/export").data
    assert "Imported 35 new answers" in upload(client, later)
    assert "Imported 0 new answers" in upload(client, later)
    assert store.memories() == student.store.memories()
    assert client.get("/progress").text == student.client.get("/progress").text
    assert "only its scores are here" in client.get(f"/mock/{store.mocks()[0].uid}").text


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-9], "not a whole file"),
        (lambda data: b'{"format": 1}', "not a whole file"),
        (lambda data: b"[" * 100_000, "not a whole file"),
        (lambda data: data.replace(b'progress":1', b'progress":2'), "newer release"),
        (lambda data: data.replace(b'"earned":0', b'"earned":5'), "damaged at"),
        (lambda data: data.replace(b'"at":', b'"at":NaN,"was":'), "damaged at"),
    ],
    ids=["cut short", "other JSON", "too deep", "newer", "too much credit", "NaN"],
)
def test_a_bad_import_changes_nothing(exported, elsewhere, spoil, said):
    store, client = elsewhere
    assert said in upload(client, spoil(exported))
    assert (store.answer_count(), store.exam_date) == (0, None)


def test_answers_from_another_release_stay_text_and_stop_nothing(exported, elsewhere, clock):
    data = json.loads(exported)
    for answer in data["answers"]:
        answer["subject"] |= {"kind": "gone", "topic": "<i>"}
        answer |= {"items": {"gone/shape": False}, "mistakes": ["<script>x</script>"]}
    data["mocks"] = [{"seed": 1, "started": 10**9, "deadline": 10**9, "finished": 10**9}]
    store, client = elsewhere
    clock.now += 86_400
    page = upload(client, json.dumps(data).encode())
    assert "&lt;script&gt;x" in page
    assert "due again" not in page
    assert client.post("/practice").status_code == 303
    assert "0 of 0 right" in client.get(f"/mock/{store.mocks()[0].uid}").text


def assert_holds_the_first_releases_progress(store):
    """A right and a wrong answer, two of three steps, and a mock with one right and one blank."""
    answers = [(x.mode, x.earned, x.possible) for x in store.latest(9)]
    assert answers == [("choices", 1, 1), ("choices", 0, 1), ("steps", 2, 3), ("mock", 1, 1)]
    assert store.exam_date == date(2030, 5, 1)
    assert len(store.mock_answers(store.mocks()[-1])) == 2
    missed = store.latest(9)[1]
    assert [store.memories()[item].due for item in missed.items] == [missed.at + 600]


def test_a_version_1_export_is_still_read(elsewhere):
    store, client = elsewhere
    assert "Imported 5 new answers" in upload(client, (VERSION_1 / "export.json").read_bytes())
    assert_holds_the_first_releases_progress(store)


def test_a_version_1_database_is_still_used(tmp_path, clock):
    path = tmp_path / "old.sqlite"
    with contextlib.closing(sqlite3.connect(path, autocommit=True)) as connection:
        connection.executescript((VERSION_1 / "study.sql").read_text(encoding="utf-8"))
    with contextlib.closing(Store(path)) as store:
        assert_holds_the_first_releases_progress(store)
        under_way, finished = store.mocks()
        clock.now = under_way.deadline - 90
        client = create_app(store, clock).test_client()
        assert "0:01:30" in client.get(f"/mock/{under_way.uid}/1").text
        assert "1 of 2 right" in client.get(f"/mock/{finished.uid}").text
        assert "Step 1" in client.get(f"/practice/{store.latest(9)[0].uid}").text
        assert "due again" in client.get("/progress").text
        assert "Back for review" in client.post("/practice", follow_redirects=True).text
