"""What `grade` hands back: the instructor's report, the gradebook and the students' pages."""

import statistics
from collections import Counter
from typing import Any

from ..document import Document, Inline, Items, Paragraph, Section, TableBlock
from ..document.blocks import Block, Blocks
from ..formats.json_data import FORMAT
from ..formats.spreadsheet import csv_bytes
from ..formats.text import plain
from ..numbers import ZERO, Number, decimal_text, exact_places, round_half_away
from ..wording.printing import with_minus
from .grading import Answer, Grading, Script
from .item_analysis import ItemAnalysis
from .words import bullets, joined, say, shortened, text_table

_POINT_PLACES = 4


def _points(value: Number | None) -> str:
    if value is None:
        return ""
    places = exact_places(value, _POINT_PLACES)
    return decimal_text(value, _POINT_PLACES if places is None else places)


def _json_number(value: Number | None) -> int | float | None:
    """Four places survive a float unchanged."""
    if value is None:
        return None
    return int(value) if value.is_integer else float(round_half_away(value, _POINT_PLACES))


def _two_places(value: Number | None) -> str:
    return "" if value is None else with_minus(decimal_text(round_half_away(value, 2), 2))


def gradebook(grading: Grading) -> bytes:
    """A cell that awaits the instructor is empty, never 0."""
    rows = [["student", "form", "score", "out_of", *grading.items, "note"]]
    for script in grading.scripts:
        who = [script.response.student, script.response.form]
        points = [_points(x.points) for x in script.answers] or [""] * len(grading.items)
        total = [_points(script.score), _points(grading.out_of)]
        rows.append([*who, *total, *points, " ".join(script.notes)])
    return csv_bytes(rows)


def report_data(grading: Grading, items: list[ItemAnalysis]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": grading.title,
        "students": [
            {
                "student": script.response.student,
                "form": script.response.form,
                "score": _json_number(script.score),
                "out_of": _json_number(grading.out_of),
                "unmarked": [answer.item for answer in script.unread],
                "answers": list(map(_answer_data, script.answers)),
            }
            for script in grading.scripts
        ],
        "questions": [
            {
                "question": x.item,
                "marked": x.marked,
                "blank": x.blank,
                "difficulty": _json_number(x.difficulty),
                "discrimination": _json_number(x.discrimination),
                "by_form": {form: _json_number(share) for form, share in x.by_form.items()},
                "mistakes": [{"mistake": text, "students": count} for text, count in x.mistakes],
            }
            for x in items
        ],
        "attention": [
            {"student": script.response.student, "place": script.response.place, "why": note}
            for script in grading.scripts
            for note in script.notes
        ],
    }


def _answer_data(answer: Answer) -> dict[str, Any]:
    return {
        "question": answer.item,
        "answer": answer.text,
        "status": answer.status,
        "points": _json_number(answer.points),
        "why": plain(answer.why),
    }


def report(grading: Grading, items: list[ItemAnalysis]) -> Document:
    notes: list[Inline] = [
        (f"{script.response.student or 'No name'} ({script.response.place}): {note}",)
        for script in grading.scripts
        for note in script.notes
    ]
    chapters: dict[str, Blocks] = {
        "For your attention": bullets(notes),
        "Item analysis": (_item_table(items), Paragraph(say("item_legend"))),
        "Mistakes that the class made": _mistakes(items),
        "Scores": (_score_table(grading),),
    }
    sections = [Section("chapter", (title,), own) for title, own in chapters.items() if own]
    return Document(f"{grading.title}: results", (Paragraph(_summary(grading)), *sections))


def _summary(grading: Grading) -> Inline:
    scores = [script.earned.limits()[0] for script in grading.scored]
    return say(
        "class_summary",
        scored=len(scores),
        rows=len(grading.scripts),
        mean=_two_places(Number(statistics.mean(scores))) if scores else "",
        median=_points(Number(statistics.median(scores))) if scores else "",
        out_of=_points(grading.out_of),
    )


def _item_table(items: list[ItemAnalysis]) -> TableBlock:
    forms = sorted({form for x in items for form in x.by_form})
    forms = forms if 1 < len(forms) <= 6 else []
    header = ["Question", "Marked", "Blank", "Difficulty", *forms, "Discrimination"]
    rows = [
        [
            x.item,
            str(x.marked),
            str(x.blank),
            _two_places(x.difficulty),
            *(_two_places(x.by_form.get(form)) for form in forms),
            _two_places(x.discrimination),
        ]
        for x in items
    ]
    flagged = [row for row, x in enumerate(items) if (x.discrimination or ZERO) < 0]
    return text_table(header, rows, range(1, len(header)), flagged)


def _mistakes(items: list[ItemAnalysis]) -> Blocks:
    """Each mistake once, the most common first, with the items on which it was made."""
    where: dict[str, Counter[str]] = {}
    for x in items:
        for text, count in x.mistakes:
            where.setdefault(text, Counter())[x.item] = count
    ranked = sorted(where.items(), key=lambda entry: -entry[1].total())
    return bullets(
        [
            say("class_mistake", mistake=text, count=counts.total(), items=list(counts))
            for text, counts in ranked
        ]
    )


def _score_table(grading: Grading) -> TableBlock:
    rows = [
        [
            x.response.student,
            x.response.form,
            _points(x.score),
            "no score yet" if x.held else f"{len(x.unread)} to mark" if x.unread else "",
        ]
        for x in grading.scripts
    ]
    flagged = [row for row, script in enumerate(grading.scripts) if script.notes]
    header = ["Student", "Form", f"Score of {_points(grading.out_of)}", "Note"]
    return text_table(header, rows, [2], flagged)


def feedback(grading: Grading, scripts: list[Script]) -> Document:
    """A page for each of these students."""
    comments: dict[int, Blocks] = {}
    pages = tuple(_page(grading, script, comments) for script in scripts)
    return Document(f"{grading.title}: feedback", pages)


def _page(grading: Grading, script: Script, comments: dict[int, Blocks]) -> Section:
    """`comments` saves wording an answer again for each student who shares it."""
    noted = [x for x in script.answers if x.status != "right"]
    for answer in noted:
        if id(answer) not in comments:
            comment = say(
                "comment",
                status=answer.status,
                text=shortened(answer.text),
                right=answer.right_answer,
            )
            lead = say("likely") if answer.mistake else ()
            comments[id(answer)] = (Paragraph(joined(comment, lead, answer.why)),)
    opening = say(
        "score",
        title=grading.title,
        form=script.response.form,
        score=_points(script.earned),
        out_of=_points(grading.out_of),
        right=[x.item for x in script.answers if x.status == "right"],
        is_final=not script.unread,
    )
    blocks: list[Block] = [Paragraph(opening)]
    if noted:
        markers = tuple(f"{x.item}." for x in noted)
        blocks.append(Items(tuple(comments[id(x)] for x in noted), markers, "parts"))
    return Section("form", (script.response.student,), tuple(blocks))
