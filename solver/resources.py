"""Where the bundled templates, fonts and bank problems are."""

import importlib.resources
from pathlib import Path


def _folder(name: str) -> Path:
    return Path(str(importlib.resources.files(f"stepkey.{name}")))


TEMPLATES = _folder("templates")
PROBLEM_BANK = _folder("problem_bank")
