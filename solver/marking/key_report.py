"""The report of `verify`: a summary, the faults with their corrected working, and then the rest."""

from typing import Any, get_args

from ..document import Document, Paragraph, Section, Strong, TableBlock
from ..document.blocks import Block, Blocks
from ..formats.json_data import FORMAT
from ..formats.text import plain, unwrapped
from .verdicts import Finding, Verdict
from .verification import FAULTS, Checked, Verification
from .words import bullets, say, shortened, text_table

_VERDICTS: tuple[Verdict, ...] = get_args(Verdict.__value__)
_MOST_UNCLAIMED_NAMED = 10


def report_data(result: Verification, passed: bool) -> dict[str, Any]:
    counts = result.counts
    return {
        "format": FORMAT,
        "summary": {
            "passed": passed,
            "claims": counts.total(),
            "checked": counts.total() - counts["not-checked"],
            "verdicts": {verdict: counts[verdict] for verdict in _VERDICTS},
            "text": plain(_summary(result).content),
        },
        "claims": [
            _claim_data(problem, finding)
            for problem in result.problems
            for finding in problem.findings
        ],
        "errors": result.errors,
        "unclaimed": result.unclaimed,
    }


def _claim_data(problem: Checked, finding: Finding) -> dict[str, Any]:
    data: dict[str, Any] = {
        "problem": problem.problem,
        "value": finding.value,
        "claimed": finding.claimed,
        "verdict": finding.verdict,
        "expected": finding.expected,
        "why": plain(finding.why),
    }
    if finding.verdict == "wrong":
        data |= {
            "first_error": finding is _first_error(problem),
            "mistakes": list(finding.mistakes),
            "carried_from": list(finding.carried_from),
            "working": unwrapped(finding.working),
        }
    return data


def report(result: Verification, passed: bool) -> Document:
    faulty = [x for x in result.problems if any(f.verdict in FAULTS for f in x.findings)]
    chapters: dict[str, Blocks] = {
        "Faults": tuple(map(_faults, faulty)),
        "Problems that cannot be solved": bullets([(error,) for error in result.errors]),
        "Not checked": _notes(result, "not-checked"),
        "Approximate": _notes(result, "approximate"),
        "Every claim": (_table(result),),
    }
    blocks: list[Block] = [_summary(result)]
    if result.unclaimed:
        names = result.unclaimed[:_MOST_UNCLAIMED_NAMED]
        blocks.append(Paragraph(say("unclaimed", names=names, count=len(result.unclaimed))))
    blocks += [Section("chapter", (title,), own) for title, own in chapters.items() if own]
    verdict = "passed" if passed else "faults found" if faulty else "not passed"
    return Document(f"Answer key: {verdict}", tuple(blocks))


def _summary(result: Verification) -> Paragraph:
    counts = result.counts
    tally = [
        f"{counts[verdict]:,} {verdict.replace('-', ' ')}"
        for verdict in (*FAULTS, "approximate", "rounded", "exact")
        if counts[verdict]
    ]
    checked, total = counts.total() - counts["not-checked"], counts.total()
    return Paragraph(say("summary", checked=f"{checked:,}", total=f"{total:,}", tally=tally))


def _first_error(problem: Checked) -> Finding | None:
    wrong = (x for x in problem.findings if x.verdict == "wrong")
    return min(wrong, key=lambda finding: finding.position, default=None)


def _faults(problem: Checked) -> Section:
    first = _first_error(problem)
    blocks: list[Block] = []
    for finding in sorted(problem.findings, key=lambda finding: finding.position):
        if finding.verdict in FAULTS:
            heading = say(
                "fault",
                finding=finding,
                claimed=shortened(finding.claimed),
                is_first=finding is first,
            )
            blocks += [Paragraph(heading, "answer"), Paragraph(finding.why), *finding.working]
    return Section("problem", (problem.problem,), tuple(blocks))


def _notes(result: Verification, verdict: Verdict) -> Blocks:
    return bullets(
        [
            (Strong((f"{problem.problem}, {finding.value}:",)), " ", *finding.why)
            for problem in result.problems
            for finding in problem.findings
            if finding.verdict == verdict and not problem.error
        ]
    )


def _table(result: Verification) -> TableBlock:
    pairs = [(problem.problem, x) for problem in result.problems for x in problem.findings]
    return text_table(
        ("Problem", "Value", "Claimed", "Expected", "Verdict"),
        [(name, x.value, x.claimed, x.expected or "", x.verdict) for name, x in pairs],
        (2, 3),
        [row for row, (_, x) in enumerate(pairs) if x.verdict in FAULTS],
    )
