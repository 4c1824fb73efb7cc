"""A printable quiz, as a zip file of PDFs."""

import io
import zipfile
from typing import Any

from flask import Blueprint, request, send_file
from werkzeug.wrappers import Response

from ...errors import FieldError, InputError
from ...handouts.files import handout_files
from ...handouts.forms import make_handout
from ...handouts.plan import HandoutPlan
from ...solving.registry import TOPICS
from ...specs.validation import validate
from ..desk import page
from .inputs import read_seed

pages = Blueprint("handout", __name__, url_prefix="/handout")

# The app answers nothing else meanwhile, so larger jobs are for the command line.
MOST_FORMS = 8
MOST_PER_TOPIC = 20


@pages.get("")
def home(**errors: str) -> str:
    return page("handout", errors=errors, most_forms=MOST_FORMS, most_per_topic=MOST_PER_TOPIC)


@pages.post("")
def download() -> Response | str:
    try:
        handout = make_handout(_plan(), read_seed("seed"))
        files = handout_files(
            handout, paper="a4" if request.form.get("paper") == "a4" else "letter"
        )
    except FieldError as error:
        return home(**{str(error.path[-1]) if error.path else "": error.message})
    except InputError as error:
        return home(**{"": str(error)})
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    data.seek(0)
    return send_file(data, as_attachment=True, download_name=f"handout-{handout.seed}.zip")


def _plan() -> HandoutPlan:
    """Its sources are topics only, so it cannot name a file."""
    sections = [
        {"from": topic, "count": count} | _filled("difficulty", "choices")
        for topic in TOPICS
        if (count := _count(topic, 0, MOST_PER_TOPIC))
    ]
    if not sections:
        raise FieldError(next(iter(TOPICS)), "Ask for at least one question, on any topic.")
    plan = {"sections": sections, "forms": _count("forms", 1, MOST_FORMS)}
    return validate(HandoutPlan, plan | _filled("title", "course"))


def _filled(*names: str) -> dict[str, Any]:
    return {name: text for name in names if (text := request.form.get(name, "").strip())}


def _count(name: str, least: int, most: int) -> int:
    count = request.form.get(name, type=int) if _filled(name) else 0
    if count is None or not least <= count <= most:
        raise FieldError(name, f"Give a whole number from {least} to {most}.")
    return count
