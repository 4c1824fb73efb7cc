"""`stepkey new`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from ..errors import InputError
from ..files import write_files
from ..formats.json_data import dump
from ..solving.registry import find_kind
from ..specs.yaml_reader import read_yaml
from ..wording.starter import starter_spec
from .output import print_bytes


def command(
    kind: Annotated[str, Parameter(help="A kind from 'stepkey list'.")],
    /,
    *,
    output: Annotated[Path | None, Parameter(alias="-o", help="The file to create.")] = None,
    format: Annotated[
        Literal["text", "json"] | None, Parameter(help="JSON has no comments.")
    ] = None,
) -> None:
    """Print a commented starter spec, which solves as it stands.

    stepkey new knn -o my-problem.yaml
    """
    text = starter_spec(find_kind(kind))
    is_json = format == "json" or (not format and output and output.suffix.lower() == ".json")
    data = dump(read_yaml(text, kind).data) if is_json else text.encode()
    if output is None:
        print_bytes(data)
    elif output.exists():
        raise InputError(f"{output} exists already. Name another file.")
    else:
        write_files({output: data})
        print(f"Wrote {output}", file=sys.stderr)
