"""The options that commands share, and delivering what they make."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from .. import formats, templating
from ..document import Document
from ..document.problems import Paper
from ..errors import InputError
from ..files import write_files
from ..variants.sets import fresh_seed
lazy from ..wording.cards import with_cards

DEFAULT_FOLDER = Path("output")


@Parameter(name="*", group="Output")
@dataclass(frozen=True)
class Output:
    output: Annotated[
        Path | None,
        Parameter(alias="-o", help="The file to write. Its suffix picks the format."),
    ] = None
    format: Annotated[
        str | None,
        Parameter(
            help=f"One of {', '.join(formats.FORMATS)}. "
            "Without -o, text and JSON are printed and the rest go to output/."
        ),
    ] = None
    paper: Annotated[Paper, Parameter(help="The page size.")] = "letter"
    engine: Annotated[formats.Engine, Parameter(help="What draws a PDF.")] = "weasyprint"
    templates: Annotated[
        Path | None, Parameter(help="A folder of your own templates and CSS, which come first.")
    ] = None

    def prepare(self, default: str = "text") -> str:
        """Check the options before any long work, and return the format's name."""
        templating.use_templates(self.templates)
        return formats.choose_format(self.format, self.output, default)

    def deliver(self, document: Document, stem: str) -> None:
        """Write the document. `stem` names the file if the user did not."""
        name = self.prepare()
        if formats.FORMATS[name].takes_cards:
            document = with_cards(document)
        self.send(formats.write(replace(document, paper=self.paper), name, self.engine), name, stem)

    def send(self, data: bytes, name: str, stem: str) -> None:
        known = formats.FORMATS[name]
        if self.output is None and known.is_printed:
            print_bytes(data)
            return
        path = self.output or DEFAULT_FOLDER / f"{stem}{known.suffixes[0]}"
        write_files({path: data})
        print(f"Wrote {path}", file=sys.stderr)

    def spare(self, sources: list[str]) -> None:
        """Refuse to write over one of the files that are being read."""
        if self.output and self.output.exists():
            for source in map(Path, sources):
                if source.exists() and source.samefile(self.output):
                    raise InputError(f"{self.output} is also an input. Write to another file.")


def print_bytes(data: bytes) -> None:
    """UTF-8 whatever the locale. Python hands it to a Windows console as Unicode."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def chosen_seed(seed: int | None) -> int:
    if seed is None:
        seed = fresh_seed()
        print(f"Seed: {seed}", file=sys.stderr)
    return seed
