"""Running the app on this computer alone."""

import contextlib
import logging
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Any

import platformdirs
from flask import Flask
from waitress.server import create_server

from ..errors import InputError
from .app import create_app
from .guards import LARGEST_UPLOAD, LOOPBACK
from .store import Store
from .syllabus import items_in

FILE_NAME = "study.sqlite"
_USUAL_PORT = 8765
_LAST_PORT = 65_535


def serve(folder: Path | None, port: int | None, *, opens_browser: bool) -> None:
    """Returns when the user presses Ctrl+C."""
    path = (folder or platformdirs.user_data_path("stepkey", appauthor=False)) / FILE_NAME
    with _listen(port) as listener, contextlib.closing(Store(path)) as store:
        items_in("")  # Loads every kind now, so that the first question does not wait for it.
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(address, flush=True)
        print(f"Your progress is kept in {path}. Press Ctrl+C to stop.", file=sys.stderr)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        make_server(create_app(store), listener).run()


def make_server(app: Flask, listener: socket.socket) -> Any:
    """One student needs one thread, and then no two requests can interleave."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # The app's own limit is lower, and its refusal says what the limit is.
    return create_server(
        app, sockets=[listener], threads=1, max_request_body_size=LARGEST_UPLOAD * 2
    )


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with contextlib.suppress(OSError):
            return socket.create_server((LOOPBACK, _USUAL_PORT))
    elif not 0 <= port <= _LAST_PORT:
        raise InputError(f"Give --port a number up to {_LAST_PORT}, or 0 for any free port.")
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        raise InputError(f"Port {port} is taken or not allowed. Give another --port.") from error
