"""A student's own problem, from a form to its worked solution."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, request

from ...errors import FieldError, InputError
from ...formats.screen import SCREEN
from ...formats.text import plain
from ...marking.verdicts import judge_claims
from ...solving import Kind
from ...solving.problem import Problem, parse_spec
from ...solving.solution import Solution, solve_problem
from ...variants.variant import Variant
from ...wording.compose import compose
from ..desk import page
from ..form_text import fill_form, read_form
from ..records import Entry
from ..sheets import Sheet, make_sheet
from ..solve_help import examples_of, usual_fields, values_to_find
from ..spec_form import OPTIONS, field_for, form_fields
from ..syllabus import kinds

pages = Blueprint("solve", __name__, url_prefix="/solve")

CLAIM = "your-answer"
FIND = "to-find"
WHOLE_FORM = ""


@pages.get("")
def home() -> str:
    return page("solve_kinds")


@pages.get("/<name>")
def form(name: str) -> str:
    kind = _kind(name)
    if not (example := examples_of(kind).get(request.args.get("example", ""))):
        return _page(kind, {})
    solution = example.solve()
    # A story could contradict the numbers that the student puts in.
    data = solution.spec.as_data() | {"title": None, "story": None}
    asks = list(data.pop("ask", None) or ())
    found = {FIND: asks.pop(0)} if asks and asks[0] in values_to_find(kind, solution) else {}
    return _page(kind, fill_form(kind, data | {"ask": asks or None}) | found, solution=solution)


@pages.post("/<name>")
def solve(name: str) -> str:
    kind = _kind(name)
    data, faults = read_form(kind, request.form)
    if faults:
        return _page(kind, request.form, faults)
    if name := request.form.get(FIND, ""):
        more = data.get("ask", [])
        data["ask"] = [name, *(more if isinstance(more, list) else [more])]
    try:
        # With no folder, a spec cannot name a file.
        solution = solve_problem(Problem(parse_spec(data), ""))
        sheet = make_sheet(compose(Variant(solution)))
        entries = _verify(solution, sheet, request.form.get(CLAIM, ""))
    except FieldError as error:
        return _page(kind, request.form, [error])
    except InputError as error:
        return _page(kind, request.form, [FieldError((), str(error))])
    return _page(kind, request.form, solution=solution, sheet=sheet, entries=entries)


def _kind(name: str) -> Kind[Any]:
    return kinds().get(name) or abort(404, "There is no such kind of problem.")


def _verify(solution: Solution, sheet: Sheet, typed: str) -> list[Entry]:
    """A problem in parts takes a line for each."""
    lines = [line.strip() for line in typed.rstrip().splitlines()]
    if len(lines) > len(solution.asks):
        raise FieldError(
            CLAIM, f"Give one line for each part. This problem has {len(sheet.parts)}."
        )
    prompts = dict(zip(solution.asks, (part.prompt for part in sheet.parts), strict=True))
    claims = [(ask, text) for ask, text in zip(solution.asks, lines, strict=False) if text]
    entries = []
    for finding in judge_claims(solution, claims):
        if finding.verdict == "unreadable":
            raise FieldError(CLAIM, plain(finding.why))
        status = "follow-through" if finding.carried_from else finding.verdict
        entries.append(
            Entry(
                prompt=prompts[finding.value],
                text=finding.claimed,
                status="right" if status in ("exact", "rounded") else status,
                why=SCREEN.inline(finding.why),
            )
        )
    return entries


def _placed(kind: Kind[Any], fault: FieldError) -> tuple[str, str]:
    """The name of the field beside which an error belongs, and its message there."""
    if fault.path == (CLAIM,):
        return CLAIM, fault.message
    if fault.path[:1] == ("ask",) and not request.form.get("ask", "").strip():
        return FIND, fault.message
    if not (field := field_for(kind, fault.path)):
        return WHOLE_FORM, str(fault)
    inside = [f"entry {x + 1}" if isinstance(x, int) else x for x in fault.path[len(field.path) :]]
    return field.name, f"In {', '.join(inside)}: {fault.message}" if inside else fault.message


def _page(
    kind: Kind[Any],
    texts: Mapping[str, str],
    faults: list[FieldError] | None = None,
    solution: Solution | None = None,
    sheet: Sheet | None = None,
    entries: list[Entry] | None = None,
) -> str:
    """The fields that are filled in come first, with the usual ones until there is a solution."""
    errors = dict(_placed(kind, fault) for fault in faults or ())
    fields = form_fields(kind)
    used = {name for name, text in texts.items() if text.strip()} | errors.keys()
    groups = {field.path[0] for field in fields if field.name in used}
    if not solution:
        groups |= usual_fields(kind)
    findable = values_to_find(kind, solution)
    if chosen := texts.get(FIND):
        findable.setdefault(chosen, chosen)
    first = [field for field in fields if field.is_required or field.path[0] in groups]
    return page(
        "solve",
        kind=kind,
        examples={name: example.title for name, example in examples_of(kind).items()},
        findable=findable,
        first=first,
        others=[x for x in fields if x not in first and x.name not in OPTIONS],
        options=[x for x in fields if x not in first and x.name in OPTIONS],
        texts=texts,
        errors=errors,
        sheet=sheet,
        entries=entries or [],
    )
