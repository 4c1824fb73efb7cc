"""The web app: its pages, its assets and what it shows when something goes wrong."""

import functools
import random
import sqlite3
import time
import zlib
from collections.abc import Callable
from datetime import date

import jinja2
import pydantic
from flask import Flask, Response, abort, url_for
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from .. import templating
from ..errors import CheckError, InputError
from ..formats.screen import screen_css
from ..solving.registry import TOPICS
from .database import explain
from .desk import Desk, desk, page
from .guards import LARGEST_FORM, LARGEST_UPLOAD, guard
from .store import Store
from .syllabus import kinds_by_topic, title_of
from .views import handout, mock, practice, progress, solve

_MEDIA_TYPES = {"app.css": "text/css", "app.js": "text/javascript", "icon.svg": "image/svg+xml"}


def create_app(
    store: Store, clock: Callable[[], float] = time.time, seed: int | None = None
) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["desk"] = Desk(store, clock, random.Random(seed))
    app.jinja_options = {
        "autoescape": True,
        "line_statement_prefix": "%",
        "undefined": jinja2.StrictUndefined,
    }
    app.jinja_loader = jinja2.FileSystemLoader(templating.search_path())
    app.jinja_env.globals.update(
        asset=_asset_url,
        topics=TOPICS,
        kinds_by_topic=kinds_by_topic,
        as_options=_as_options,
        answered_today=lambda: desk().store.answer_count_on(date.fromtimestamp(desk().clock())),
    )
    app.jinja_env.filters.update(
        title_of=title_of,
        percent="{:.0%}".format,
        share=lambda weight: f"{weight * 100:.3g}%",
        day=_day,
    )
    guard(app)
    for views in (practice, mock, progress, solve, handout):
        app.register_blueprint(views.pages)
    app.add_url_rule("/assets/<name>", "asset", _send_asset)
    for failure in (HTTPException, InputError, CheckError, sqlite3.Error, pydantic.ValidationError):
        app.register_error_handler(failure, _explain)
    return app


def _as_options(words: tuple[str, ...], for_none: str) -> dict[str, str]:
    return {"": for_none} | {word: word for word in words}


def _day(when: date | float) -> str:
    day = when if isinstance(when, date) else date.fromtimestamp(when)
    return f"{day:%b} {day.day}, {day.year}"


@functools.cache
def _asset(name: str) -> bytes:
    if name == "app.css":
        return screen_css("../study/answering.css", "../study/app.css").encode()
    return templating.find_file(f"study/{name}").read_bytes()


def _asset_url(name: str) -> str:
    """It changes with the content, so a browser may keep the file for good."""
    return url_for("asset", name=name, v=zlib.crc32(_asset(name)))


def _send_asset(name: str) -> Response:
    if name not in _MEDIA_TYPES:
        abort(404)
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return Response(_asset(name), headers=headers, mimetype=_MEDIA_TYPES[name])


def _explain(error: Exception) -> Response:
    match error:
        case SecurityError():
            return Response("Open Stepkey at 127.0.0.1 or localhost.", 400, mimetype="text/plain")
        case RequestEntityTooLarge():
            sizes = (size // 1_000_000 for size in (LARGEST_FORM, LARGEST_UPLOAD))
            status, message = 413, "A form holds up to {} MB, and an import {} MB.".format(*sizes)
        case HTTPException():
            status, message = error.code or 500, error.description or ""
        case InputError():
            status, message = 400, str(error)
        case CheckError():
            status, message = 500, f"{error} Nothing of it is shown. Please report this."
        case _:
            status, message = 500, explain(error, desk().store.path)
    return Response(page("error", message=message), status)
