"""Jinja environments over the bundled templates, which an instructor's folder may override."""

import contextlib
import functools
import os
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from .errors import InputError
from .resources import TEMPLATES

FOLDER_VARIABLE = "STEPKEY_TEMPLATES"
"""Held in the environment so that worker processes see it too."""


def use_templates(folder: Path | None) -> None:
    """Look in `folder` before the bundled templates."""
    if folder is None:
        return
    if not folder.is_dir():
        raise InputError(f"The templates folder {folder} does not exist.")
    os.environ[FOLDER_VARIABLE] = str(folder.resolve())


def search_path() -> tuple[Path, ...]:
    own = os.environ.get(FOLDER_VARIABLE)
    return (Path(own), TEMPLATES) if own else (TEMPLATES,)


def find_file(name: str) -> Path:
    """A style sheet or data file, from the instructor's folder if it is there."""
    return next(
        (root / name for root in search_path() if (root / name).is_file()), TEMPLATES / name
    )


def environment(folders: tuple[Path, ...], **options: Any) -> jinja2.Environment:
    """Lines that start with `%` are statements, unless `options` say otherwise."""
    defaults: dict[str, Any] = {
        "loader": jinja2.FileSystemLoader(folders),
        "undefined": jinja2.StrictUndefined,
        "line_statement_prefix": "%",
        "bytecode_cache": _compiled_templates(),
        "auto_reload": False,
    }
    return jinja2.Environment(**(defaults | options))


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Compiling the templates takes longer than solving. A full disk only loses the saving."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            super().dump_bytecode(bucket)


@functools.cache
def _compiled_templates() -> jinja2.BytecodeCache | None:
    with contextlib.suppress(OSError, RuntimeError):
        return _CompiledTemplates(pattern="stepkey-1-%s.cache")
    return None
