"""`stepkey study`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from .. import templating
lazy from ..study.server import serve


def command(
    *,
    port: Annotated[
        int | None, Parameter(help="The port on this computer. By default 8765, or any free one.")
    ] = None,
    no_browser: Annotated[bool, Parameter(help="Only print the address.")] = False,
    data: Annotated[
        Path | None,
        Parameter(help="The folder for your progress. By default, your user data folder."),
    ] = None,
    templates: Annotated[
        Path | None, Parameter(help="A folder of your own templates, weights and statements.")
    ] = None,
) -> None:
    """Study in the browser: practice, mock exams and your progress. It needs no network.

    stepkey study
    stepkey study --port 9000 --no-browser
    """
    templating.use_templates(templates)
    serve(data, port, opens_browser=not no_browser)
