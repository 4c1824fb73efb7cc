"""Finding kinds by their file names, so that only the one in use is imported.

A kind is `kinds/TOPIC/NAME.py`, or a package of that name, with a `KIND` in it. Modules whose
names start with an underscore hold what a topic's kinds share.
"""

import functools
import importlib
import os
from pathlib import Path
from typing import Any, cast
lazy from importlib import metadata

from ..errors import FieldError, quoted, suggest
from ..specs.validation import spelling
from .kind import Kind

TOPICS = {
    "basics": "Basics of statistical learning",
    "linear-models": "Linear models",
    "time-series": "Time series models",
    "trees": "Decision trees",
    "unsupervised": "Unsupervised learning",
}
GENERAL = "general"
"""The folder of kinds that serve every topic."""
ENTRY_POINTS = "stepkey.kinds"
_KINDS = Path(__file__).parent.parent / "kinds"


@functools.cache
def built_in_kinds() -> dict[str, str]:
    """The topic of each kind, in the syllabus's order of topics."""
    found = {}
    for topic in (*TOPICS, GENERAL):
        for entry in sorted(os.listdir(_KINDS / topic.replace("-", "_"))):
            if entry[0] not in "_.":
                found[entry.removesuffix(".py").replace("_", "-")] = topic
    return found


def kind_names() -> list[str]:
    return [*built_in_kinds(), *sorted(metadata.entry_points(group=ENTRY_POINTS).names)]


@functools.cache
def find_kind(typed: str) -> Kind[Any]:
    name = spelling(typed).replace("_", "-")
    if topic := built_in_kinds().get(name):
        module = f"..kinds.{topic}.{name}".replace("-", "_")
        kind: Kind[Any] = importlib.import_module(module, __package__).KIND
        kind.topic = topic
        return kind
    for entry in metadata.entry_points(group=ENTRY_POINTS, name=name):
        return cast("Kind[Any]", entry.load())
    raise FieldError("kind", f"There is no kind {quoted(typed)}. {suggest(name, kind_names())}")
