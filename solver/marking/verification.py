"""Verifying the keys of many problems, where a fault in one hides nothing about the others."""

import itertools
import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..errors import CheckError, InputError, quoted, suggest
from ..parallel import in_parallel
from ..solving.problem import Origin, Problem, problem_entries, problem_from, read_spec_file
from ..solving.solution import solve_problem
from ..specs.validation import spelling
from ..variants.choices import LETTERS
from ..variants.sources import read_source, rebuild, solved, spec_files
from ..variants.variant import OWN_SPEC, Variant, VariantId
from .choice_items import judge_generated, judge_item, read_letter
from .correction import with_working
from .keys import KeyRow, claim_text, read_key, spec_claims
from .labels import find_label
from .verdicts import ANSWER, Finding, Verdict, find_value, judge_claims
from .words import say

FAULTS: tuple[Verdict, ...] = ("wrong", "ambiguous", "unreadable")
_FEWEST_IN_A_BATCH = 25
_MOST_BATCHES = 16
_MOST_IDS_SUGGESTED = 200


@dataclass(frozen=True)
class Checked:
    """The findings on one problem."""

    problem: str
    findings: list[Finding]
    error: str | None = None
    """Why the problem could not be solved."""


@dataclass(frozen=True)
class Verification:
    problems: list[Checked]
    unclaimed: list[str]
    """The problems about which the key says nothing."""

    @property
    def counts(self) -> Counter[Verdict]:
        return Counter(x.verdict for problem in self.problems for x in problem.findings)

    @property
    def errors(self) -> list[str]:
        return [problem.error for problem in self.problems if problem.error]

    def passes(self, *, strict: bool = False, partial: bool = False) -> bool:
        counts = self.counts
        return not (
            self.errors
            or any(counts[verdict] for verdict in FAULTS)
            or (strict and counts["approximate"])
            or (counts["not-checked"] and (not partial or len(counts) == 1))
        )


@dataclass
class _Entry:
    """A problem that is yet to be checked against its kind, or a variant."""

    id: str
    source: tuple[object, Origin, Path] | VariantId | InputError
    claims: list[tuple[str, str]] = field(default_factory=list)
    models: list[Problem] = field(default_factory=list)


def verify(sources: Sequence[str], key: Path | None = None) -> Verification:
    """With a `key` table, its claims take the place of those in the specs."""
    entries = list(_entries(sources))
    strays = _hand_out(read_key(key), entries) if key else []
    size = max(_FEWEST_IN_A_BATCH, math.ceil(len(entries) / _MOST_BATCHES))
    batches = list(itertools.batched(entries, size, strict=False))
    checked = [x for batch in in_parallel(_check_all, batches, "Verifying") for x in batch]
    result = Verification(
        [x for x in (*checked, *strays) if x.findings or x.error],
        [x.problem for x in checked if not x.findings and not x.error],
    )
    if len(result.errors) == len(checked):
        raise InputError("\n".join(result.errors[:10]))
    if not result.counts:
        raise InputError(
            "\n".join(result.errors[:10])
            or "There is nothing to verify. Add 'key: {NAME: ANSWER}' to a problem, or 'choices' "
            "and 'answer', or name a table of answers with --key."
        )
    return result


def _entries(sources: Sequence[str]) -> Iterator[_Entry]:
    files = {source: spec_files(source) for source in sources}
    for path in {path.resolve(): path for paths in files.values() for path in paths}.values():
        try:
            found = problem_entries(read_spec_file(path))
        except InputError as error:
            yield _Entry(path.stem, error)
            continue
        for data, origin in found:
            own = {spelling(k): v for k, v in data.items()} if isinstance(data, dict) else {}
            name = " ".join(claim_text(own.get("id")).split()) or origin.default_id(path)
            yield _Entry(name, (data, origin, path), spec_claims(own.get("key"), own.get(ANSWER)))
    for source in (source for source, paths in files.items() if not paths):
        [other] = read_source(source)
        if not isinstance(other, VariantId):
            solved([other])  # Says why a kind or a topic will not do.
            continue
        own_files = [x for x, paths in files.items() if paths and other.stem == OWN_SPEC]
        models = [x for name in own_files for x in read_source(name) if isinstance(x, Problem)]
        yield _Entry(other.text, other, models=models)


def _hand_out(rows: list[KeyRow], entries: list[_Entry]) -> list[Checked]:
    """Give each problem its rows of the key, and return the rows that belong to none."""
    by_id: dict[str, list[_Entry]] = defaultdict(list)
    for entry in entries:
        entry.claims = []
        by_id[_folded_id(entry.id)].append(entry)
    strays: dict[str, list[Finding]] = defaultdict(list)
    ids = [entry.id for entry in entries] if len(entries) <= _MOST_IDS_SUGGESTED else []
    for row in rows:
        alike = by_id.get(_folded_id(row.problem), [])
        owners = [entry for entry in alike if entry.id == row.problem] or alike
        if len(owners) == 1:
            owners[0].claims.append((row.value, row.claimed))
            continue
        hint = suggest(row.problem, ids) if not owners and len(strays) < 50 else ""
        why = say(
            "no_spec",
            problem=quoted(row.problem),
            count=len(owners),
            hint=hint if hint.endswith("?") else "",
        )
        strays[row.problem].append(Finding(row.value, row.claimed, "not-checked", why=why))
    return list(itertools.starmap(Checked, strays.items()))


def _folded_id(text: str) -> str:
    """A key often numbers its problems `1.` or `1)`."""
    return unicodedata.normalize("NFKC", text).casefold().rstrip(".)")


def _check_all(entries: tuple[_Entry, ...]) -> list[Checked]:
    return list(map(_check, entries))


def _check(entry: _Entry) -> Checked:
    try:
        match entry.source:
            case InputError() as error:
                raise error
            case VariantId() as name:
                variant = rebuild(name, entry.models)[0]
            case (data, origin, path):
                variant = Variant(solve_problem(problem_from(data, origin, path)))
        with variant.solution.problem.located():
            return Checked(entry.id, check_variant(variant, entry.claims))
    except (InputError, CheckError) as error:
        unchecked = [Finding(*claim, "not-checked", why=(str(error),)) for claim in entry.claims]
        return Checked(entry.id, unchecked, str(error))


def check_variant(variant: Variant, claims: list[tuple[str, str]]) -> list[Finding]:
    """The findings on one solved problem, in the order of its claims."""
    letters = {index: _judge_letter(variant, *claim) for index, claim in enumerate(claims)}
    figures = [claim for index, claim in enumerate(claims) if letters[index] is None]
    judged = iter(judge_claims(variant.solution, figures))
    return with_working(variant.solution, [found or next(judged) for found in letters.values()])


def _judge_letter(variant: Variant, typed: str, text: str) -> Finding | None:
    """None if the claim is no keyed letter."""
    solution, is_answer = variant.solution, spelling(typed) == ANSWER
    choices = {letter: claim_text(x) for letter, x in (solution.spec.choices or {}).items()}
    # A kind may have a value that is itself named `answer`.
    if is_answer and choices and (read_letter(text, choices) or typed not in solution.values):
        return replace(judge_item(solution, choices, text), value=typed)
    if not read_letter(text, list(LETTERS)) or (typed in solution.values and not is_answer):
        return None
    name = find_value(solution, typed)
    if name and name in variant.choices:
        return replace(judge_generated(solution, name, variant.choices[name], text), value=typed)
    if is_answer and not find_label(text, solution.work.options.get(name or "", ())):
        return Finding(typed, text, "not-checked", why=say("no_choices"))
    return None
