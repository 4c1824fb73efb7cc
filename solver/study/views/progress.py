"""Progress, the exam date, and moving progress between computers."""

import io
from datetime import date

import pydantic
from flask import Blueprint, request, send_file
from werkzeug.wrappers import Response

from ...errors import quoted
from ..desk import desk, go_to, page
from ..guards import LARGEST_UPLOAD
from ..progress import ANSWERS_FOR_MASTERY, ANSWERS_FOR_MISTAKES, Progress
from ..records import Backup

pages = Blueprint("progress", __name__, url_prefix="/progress")

_MOST_DAYS_AHEAD = 3660


@pages.get("")
def home(**errors: str) -> str:
    return page(
        "progress",
        progress=Progress(desk().store, desk().clock()),
        answer_count=desk().store.answer_count(),
        imported=request.args.get("imported", type=int),
        for_mastery=ANSWERS_FOR_MASTERY,
        for_mistakes=ANSWERS_FOR_MISTAKES,
        errors=errors,
    )


@pages.post("/date")
def set_date() -> Response | str:
    day = request.form.get("exam_date", type=date.fromisoformat)
    days = (day - date.fromtimestamp(desk().clock())).days if day else -1
    if request.form.get("exam_date") and not 0 <= days <= _MOST_DAYS_AHEAD:
        return home(exam_date="Give a day within the next ten years, or leave this empty.")
    desk().store.exam_date = day
    return go_to(".home")


@pages.get("/export")
def export() -> Response:
    data = io.BytesIO(desk().store.backup().model_dump_json().encode())
    name = f"stepkey-progress-{date.fromtimestamp(desk().clock())}.json"
    return send_file(data, "application/json", as_attachment=True, download_name=name)


@pages.post("/import")
def import_file() -> Response | str:
    request.max_content_length = LARGEST_UPLOAD
    if not (file := request.files.get("file")):
        return home(file="Choose a file that Stepkey exported.")
    try:
        backup = Backup.model_validate_json(file.read())
    except pydantic.ValidationError as error:
        return home(file=f"{_fault(error)} Nothing was imported.")
    desk().prepared.clear()
    return go_to(".home", imported=desk().store.merge(backup))


def _fault(error: pydantic.ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    is_version = first["loc"] == ("stepkey_progress",)
    if is_version and first["type"] == "literal_error":
        return "This file is from a newer release. Upgrade Stepkey."
    if is_version or not first["loc"]:
        return "This is not a whole file of exported progress. Export it again."
    return f"The file is damaged at {quoted('.'.join(map(str, first['loc'])))}. Export it again."
