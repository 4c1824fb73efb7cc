"""`stepkey audit`."""

from typing import Annotated, Any

from cyclopts import Parameter

from .. import limits
from ..document import Document, Items, Paragraph, Section
from ..document.blocks import Block
from ..errors import InputError
from ..formats.json_data import dump
from ..variants.audit import Findings, audit
from ..variants.choices import LETTERS
from ..variants.sources import read_sources
from ..wording.printing import Printer
from . import FAULT_FOUND
from .output import Output, chosen_seed
from .variant_options import Seed, Sources, VariantOptions
lazy from ..wording.compose import compose

_FAILURES_LISTED = 20


def command(
    sources: Sources = None,
    /,
    *,
    count: Annotated[int, Parameter(alias="-n", help="How many variants of each source.")] = 100,
    seed: Seed = None,
    wording: Annotated[
        bool, Parameter(help="Also word each solution, which tests the templates.")
    ] = False,
    problems: VariantOptions = VariantOptions(),
    out: Output = Output(),
) -> int:
    """Stress-test the generators against a second route in floating point.

    stepkey audit knn -n 1000
    """
    name = out.prepare()
    out.spare(sources or [])
    if not 1 <= count <= limits.PROBLEMS:
        raise InputError(f"Ask for 1 to {limits.PROBLEMS:,} variants.")
    found, seed = read_sources(sources or []), chosen_seed(seed)
    results = audit(found, count, seed, problems.resolved(), compose if wording else None)
    if name == "json":
        out.send(
            dump({"format": 1, "seed": seed, "sources": list(map(_data, results))}), name, "audit"
        )
    else:
        out.deliver(_report(results, seed), "audit")
    return FAULT_FOUND if any(result.failures for result in results) else 0


def _data(found: Findings) -> dict[str, Any]:
    return {
        "source": found.source,
        "variants": found.variants,
        "failures": [{"id": name, "why": why} for name, why in found.failures],
        "duplicates": found.duplicates,
        "letters": {letter: found.letters[letter] for letter in LETTERS},
        "named_share": found.named_share,
    }


def _report(results: list[Findings], seed: int) -> Document:
    header = ["Source", "Variants", "Failures", "Duplicates", *LETTERS, "Named"]
    rows = [
        [
            x.source,
            x.variants,
            len(x.failures),
            x.duplicates,
            *(x.letters[letter] for letter in LETTERS),
            "" if x.named_share is None else f"{x.named_share:.0%}",
        ]
        for x in results
    ]
    blocks: list[Block] = [
        Printer(0).table(header, rows),
        Paragraph(
            (
                "A to E count the right letters. "
                "Named is the share of wrong choices that come from named mistakes.",
            )
        ),
    ]
    for found in results:
        if found.failures:
            items = tuple(
                (Paragraph((f"{name}: {why}",)),) for name, why in found.failures[:_FAILURES_LISTED]
            )
            blocks.append(Section("topic", (f"Failures of {found.source}",), (Items(items),)))
    verdict = "faults found" if any(found.failures for found in results) else "clean"
    return Document(f"Audit: {verdict}", tuple(blocks), subtitle=f"Seed {seed}")
