"""The corrected working that goes with each wrong figure."""

from dataclasses import replace

from ..document import Figure, Section
from ..document.blocks import Block
from ..solving.relevance import needed_steps
from ..solving.solution import Solution
from ..solving.work import Step
from ..wording.compose import word_step
from ..wording.narrator import Narrator
from ..wording.printing import Lines
from ..wording.question import CORE
from .verdicts import Finding


def with_working(solution: Solution, findings: list[Finding]) -> list[Finding]:
    """Each fault gains the steps that lead to it, less those that the key has shown it can do."""
    faults = sorted(
        (finding.position, index, finding.name)
        for index, finding in enumerate(findings)
        if finding.verdict == "wrong" and finding.name and solution.values[finding.name] is not None
    )
    if not faults:
        return findings
    work, places = solution.work, solution.spec.decimals
    narrator, core = Narrator(solution.kind, places), Narrator(CORE, places)
    steps = {name: step for step in work.steps for name in step.names}
    sound = [
        x.name
        for x in findings
        if x.name and x.verdict in ("exact", "rounded", "approximate") and x.position < faults[0][0]
    ]
    passed, printed = set(_steps_to(solution, sound)), set[Step]()
    last = max(map(work.steps.index, passed), default=0)
    passed.update(step for step in work.steps[:last] if not step.lines)
    findings = list(findings)
    for _, index, name in faults:
        own, blocks = steps.get(name), list[Block]()
        for step in _steps_to(solution, [name]) if own not in printed else ():
            if step not in printed and (step is own or step not in passed):
                printed.add(step)
                blocks.append(_without_figures(word_step(step, narrator, core)))
        quantity = work.quantities.get(name)
        is_shown = bool(blocks) and own is not None and quantity in own.lines
        if quantity and quantity.formula and not is_shown:
            blocks.append(narrator.printer.working(Lines([quantity])))
        findings[index] = replace(findings[index], working=tuple(blocks))
    return findings


def _steps_to(solution: Solution, names: list[str]) -> list[Step]:
    """The steps up to the last of these values. What follows serves only the checks."""
    steps, wanted = needed_steps(solution.work, names) if names else [], set(names)
    ends = [place for place, step in enumerate(steps, 1) if wanted.intersection(step.names)]
    return [
        step
        for step in steps[: max(ends, default=0)]
        if step.about is None or wanted.intersection(step.names)
    ]


def _without_figures(section: Section) -> Section:
    blocks = tuple(block for block in section.blocks if not isinstance(block, Figure))
    return Section("step", section.title, blocks)
