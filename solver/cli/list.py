"""`stepkey list`."""

from ..document import Document, Section
from ..formats.json_data import dump
from ..solving.problem import read_spec_file
from ..solving.registry import find_kind, kind_names
from ..variants.sources import bank_files
from ..wording.printing import Printer
from .output import Output


def command(*, out: Output = Output()) -> None:
    """Show the kinds of problem and the problem bank."""
    kinds = [
        {"name": x.name, "topic": x.topic, "title": x.title} for x in map(find_kind, kind_names())
    ]
    specs = {name: read_spec_file(path).data for name, path in bank_files().items()}
    bank = [
        {"name": name, "kind": spec["kind"], "title": spec["title"]} for name, spec in specs.items()
    ]
    if out.prepare() == "json":
        out.send(dump({"kinds": kinds, "bank": bank}), "json", "list")
        return
    sections = (
        Section(
            "topic",
            (title,),
            (Printer(0).table([*map(str.title, rows[0])], [[*row.values()] for row in rows]),),
        )
        for title, rows in (
            ("Kinds, for 'stepkey practice' and 'stepkey new'", kinds),
            ("Bank problems, for 'stepkey solve'", bank),
        )
    )
    out.deliver(Document("Stepkey", tuple(sections)), "list")
