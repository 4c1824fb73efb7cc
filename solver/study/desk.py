"""What every page of the app works with."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from flask import current_app, redirect, render_template, url_for
from werkzeug.wrappers import Response

from .records import Question
from .store import Store
from .tutor import Tutor


@dataclass
class Desk:
    store: Store
    clock: Callable[[], float] = time.time
    chance: random.Random = field(default_factory=random.Random)
    prepared: dict[str, Question] = field(default_factory=dict)
    """The question that follows the one of this uid, made while its solution is being read."""

    def tutor(self) -> Tutor:
        return Tutor(self.store, self.clock(), self.chance)


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def page(name: str, **facts: Any) -> str:
    return render_template(f"study/{name}.html.j2", **({"errors": {}} | facts))


def go_to(endpoint: str, **values: Any) -> Response:
    """After a POST, so that a reload sends nothing again."""
    return redirect(url_for(endpoint, **values), 303)
