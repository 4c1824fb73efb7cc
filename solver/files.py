"""Reading users' files within limits, and writing output whole or not at all."""

import os
from collections.abc import Mapping
from pathlib import Path

lazy from bs4.dammit import UnicodeDammit

from .errors import InputError


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
    if len(data) > most:
        raise InputError(f"{path} is larger than the limit of {most // 1_000_000} MB.")
    return data


def decode(data: bytes) -> str:
    """Text saved as UTF-8, as UTF-16 or in Windows' Western encoding."""
    if data.isascii():  # Spares most runs the import, which is a quarter of start-up.
        return data.decode()
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so that a failure leaves the old ones whole."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            if path.is_dir():
                raise InputError(f"Cannot write {path}: it is a folder.")
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # A pipe or a device cannot be replaced.
                continue
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
            drafts[target].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
