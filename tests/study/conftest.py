import contextlib
import os
import shutil
import socket
import threading
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
import stepkey
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from stepkey.study.app import create_app
from stepkey.study.questions import make_question
from stepkey.study.server import make_server
from stepkey.study.store import Store
from stepkey.study.syllabus import items_in
from waitress import wasyncore

QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)
PATIENCE = 120_000
"""Milliseconds. Only a failing test waits this long, however busy the machine."""
SCREENS = {"phone": (360, 740, "dark"), "desktop": (1200, 800, "light")}


class Clock:
    def __init__(self):
        self.now = datetime(2030, 3, 1, 12).timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(Store(tmp_path / "study.sqlite")) as opened:
        yield opened


@pytest.fixture
def app(store, clock):
    """With a connection of its own, so a test sees only what the app has committed."""
    with contextlib.closing(Store(store.path)) as own:
        yield create_app(own, clock, seed=1)


class Student:
    """Uses the app without a browser."""

    def __init__(self, app, store, clock):
        self.client, self.store, self.clock = app.test_client(), store, clock

    def post(self, path, **fields):
        return self.client.post(path, data=fields, follow_redirects=True)

    def ask(self, path="/practice", **fields):
        response = self.post(path, **fields)
        assert response.status_code == 200, response.text
        return self.store.question(response.request.path.rpartition("/")[2])

    def answer(self, question, right=True):
        self.clock.now += 1
        letter = question.part.key if right else next(iter(question.faults))
        return self.post(f"/practice/{question.uid}", letter=letter)


@pytest.fixture
def student(app, store, clock):
    return Student(app, store, clock)


@pytest.fixture
def as_typed():
    """A right value as a student might type it."""

    def typed(value):
        match value:
            case object(text=text):
                return text
            case object(names=names):
                return ", ".join(names) or "none"
            case object(lower=lower, upper=upper):
                return f"({float(lower):.9f}, {float(upper):.9f})"
        return f"{float(value):.9f}"

    return typed


@pytest.fixture
def stepped(store):
    """A question in steps: the share is 3/7, the odds 3/4, and the stake 750."""
    spec = {
        "kind": "custom",
        "question": "Of {n} claims, {k} are late. Calculate 1000 times the odds of a late claim.",
        "given": {"k": 3, "n": 7},
        "steps": [
            {"title": "Find the share", "name": "share", "formula": "k / n"},
            {"title": "Form the odds", "name": "odds", "formula": "share / (1 - share)"},
            {"title": "Scale them", "name": "stake", "formula": "1000 * odds"},
        ],
        "ask": "stake",
        "mistakes": [{"why": "It is upside down.", "step": "odds", "formula": "1 / share - 1"}],
    }
    variant = replace(stepkey.solve(spec), group=items_in("knn")[0])
    store.save_question(question := make_question(variant, "steps"))
    return question


@pytest.fixture
def address(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = make_server(app, listener)
        thread = threading.Thread(target=server.run)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
        thread.join()


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "The browser tests need chromium on the PATH."
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


class Keyboard:
    """A user with no mouse. Set STEPKEY_SCREENSHOTS to a folder to see what they see."""

    def __init__(self, page, screen):
        self.page, self.screen = page, screen

    def reach(self, control, key="Tab"):
        element = control.element_handle()
        for _ in range(120):
            if element.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{control} cannot be reached by keyboard.")

    def leave_by(self, key):
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    def follow(self, name, role="button"):
        self.reach(self.page.get_by_role(role, name=name).first)
        self.leave_by("Enter")

    def write(self, label, text):
        self.reach(self.page.get_by_label(label, exact=True))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def choose(self, label, value):
        """By arrow keys, since typing a name starts afresh after a pause."""
        self.reach(control := self.page.get_by_label(label, exact=True))
        values = control.evaluate("select => [...select.options].map(option => option.value)")
        for key in ("Home", *["ArrowDown"] * values.index(value)):
            self.page.keyboard.press(key)

    def inspect(self, name):
        """The page fits its screen, and axe-core finds nothing serious."""
        page = self.page
        if folder := os.environ.get("STEPKEY_SCREENSHOTS"):
            for scheme in ("light", "dark", SCREENS[self.screen][2]):
                page.emulate_media(color_scheme=scheme)
                path = Path(folder, f"{name}-{self.screen}-{scheme}.png")
                page.screenshot(path=path, full_page=True, caret="initial")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert not [
            (name, violation["id"], violation["nodes"][0]["html"])
            for violation in found.response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]


@pytest.fixture(params=SCREENS)
def user(request, browser):
    width, height, scheme = SCREENS[request.param]
    with browser.new_context(
        viewport={"width": width, "height": height}, color_scheme=scheme
    ) as own:
        page, faults = own.new_page(), []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request",
            lambda sent: (
                sent.url.startswith(("http://127.0.0.1:", "file:", "data:"))
                or faults.append(sent.url)
            ),
        )
        yield Keyboard(page, request.param)
        assert not faults
