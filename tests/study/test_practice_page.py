"""The page that `practice -o set.html` writes."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
import stepkey as api
from playwright.sync_api import expect
from stepkey.study.practice_page import practice_page, practice_problem
from stepkey.study.syllabus import shapes
from stepkey.variants.variant import make_variant
from support import mark_answer

SET = ("practice", "knn", "-n", 3, "--seed", 4)
COUNTS = {"true_positive": 2, "false_negative": 5, "false_positive": 3, "true_negative": 90}
MARK = """(answers) => answers.map(([number, text]) => {
    const form = document.forms[number];
    form.elements.typed.value = text;
    form.requestSubmit();
    return form.className || "unreadable";
})"""


def written(tmp_path, *specs):
    variants = [api.solve(spec) if isinstance(spec, dict) else spec for spec in specs]
    path = tmp_path / "page.html"
    path.write_bytes(
        practice_page(list(map(practice_problem, variants)), "Set", "end", 1, "letter")
    )
    return path.as_uri(), variants


def test_choose_reveal_and_score(user, stepkey, tmp_path):
    assert stepkey(*SET, "-o", "set.html").status == 0
    variants = api.practice("knn", n=3, seed=4)
    first, second, _ = (next(iter(variant.choices.values())) for variant in variants)
    page = user.page
    page.goto((tmp_path / "set.html").as_uri())
    expect(page.locator(".answer:visible, .step:visible")).to_have_count(0)

    def choose(number, position):
        user.reach(page.locator("form").nth(number).get_by_role("radio").first)
        for key in ("Space", *["ArrowDown"] * position, "Enter"):
            page.keyboard.press(key)
        return page.locator(".verdict").nth(number)

    expect(choose(0, first.key)).to_have_text("Right.")
    position, option = next((at, x) for at, x in enumerate(second.options) if x.mistakes)
    expect(choose(1, position)).to_contain_text(
        "Not right. What leads there: " + option.mistakes[0].why[:12]
    )
    user.reach(page.get_by_role("button", name="Show a step").nth(1))
    page.keyboard.press("Enter")
    expect(page.locator(".step:visible")).to_have_count(1)
    expect(page.locator(".answer:visible")).to_have_count(0)
    user.reach(page.get_by_role("button", name="Show the solution").nth(1))
    page.keyboard.press("Enter")
    expect(page.locator(".answer:visible")).to_contain_text(f"Answer: {'ABCDE'[second.key]}.")
    user.inspect("practice-page")

    page.reload()
    expect(page.locator("#score")).to_have_text("Score: 1 of 2 on the first try, with 1 to go")
    page.emulate_media(media="print")
    expect(page.locator(".answer:visible")).to_have_count(3)
    expect(page.locator("button:visible, #score:visible, .verdict:visible")).to_have_count(0)


def test_typed_answers(user, tmp_path):
    address, _ = written(
        tmp_path,
        {"kind": "confusion-matrix", **COUNTS, "ask": "sensitivity"},
        {
            "kind": "knn",
            "data": {"columns": ["x", "y"], "rows": [[1, "a"], [2, "a"], [4, "b"], [9, "b"]]},
            "query": [0],
            "k": 3,
            "ask": ["neighbors", "prediction"],
        },
    )
    page = user.page
    page.goto(address)

    def verdict(number, typed):
        user.reach(page.locator("[name=typed]").nth(number))
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(typed)
        user.reach(page.get_by_role("button", name="Check").nth(number))
        page.keyboard.press("Enter")
        page.keyboard.press("Shift+Tab")
        return page.locator(".verdict").nth(number)

    expect(verdict(0, "<b>")).to_contain_text("That is not a number")
    expect(verdict(0, "2/5")).to_contain_text("divided by the predicted total")
    expect(verdict(0, "0.29")).to_contain_text("places")
    expect(verdict(0, "2/7")).to_have_text("Right. Only a first try counts in the score.")
    expect(verdict(1, "3, 1 and 2")).to_have_text("Right.")
    expect(verdict(2, "a")).to_have_text("Right.")
    expect(page.locator("#score")).to_have_text("Score: 2 of 3 on the first try")
    user.inspect("practice-page-typed")


def test_the_script_marks_as_the_checker_does(browser, tmp_path):
    asks = ["sensitivity", "sensitivity - 1", "sensitivity * 10000", "sqrt(accuracy)"]
    address, (variant,) = written(tmp_path, {"kind": "confusion-matrix", **COUNTS, "ask": asks})
    odd = ["2/7", "4 / 14", "-5/7", "−0.7143", "28.57%", "28.57 %", "0,2857", ".2857", "2.857e-1"]
    odd += ["2,857.1429", "2 857.1429", "2,857", "$2857.1429", "1/0", ".", "abc", "0", "≈ 0.9592"]
    with browser.new_page() as page:
        page.goto(address)
        for number, ask in enumerate(variant.solution.asks):
            centre = Fraction(f"{float(variant.values[ask]):.4f}")
            near = [f"{centre + Fraction(x, 10**7):.7f}" for x in (-501, -500, 0, 500, 501)]
            texts = [*odd, *near, f"{centre:.3f}"]
            statuses = page.evaluate(MARK, [[number, text] for text in texts])
            marks = {text: mark_answer(variant.solution, ask, text).status for text in texts}
            assert dict(zip(texts, statuses, strict=True)) == marks
            assert [marks[text] for text in near] == ["wrong", "right", "right", "right", "wrong"]


def test_a_right_typed_answer_is_accepted_in_every_kind(browser, tmp_path, as_typed):
    last_shapes = {recipe.kind: recipe for recipe in shapes().values()}.values()
    address, variants = written(
        tmp_path, *(make_variant(replace(x, style="free", parts=True), 1) for x in last_shapes)
    )
    texts = [as_typed(variant.values[ask]) for variant in variants for ask in variant.solution.asks]
    with browser.new_page() as page:
        page.goto(address)
        statuses = page.evaluate(MARK, [*map(list, enumerate(texts))])
    assert [text for text, x in zip(texts, statuses, strict=True) if x != "right"] == []


def test_a_cluster_is_accepted_in_any_order(browser, tmp_path):
    spec = {"names": ["A", "B", "C"], "points": [1, 2, 9], "linkage": "single", "ask": "merged.1"}
    address, _ = written(tmp_path, {"kind": "hierarchical"} | spec)
    with browser.new_page() as page:
        page.goto(address)
        assert page.evaluate(MARK, [[0, "b, a"], [0, "A, C"]]) == ["right", "wrong"]


@pytest.mark.parametrize("solutions", ["end", "inline"])
def test_without_scripts_it_is_a_whole_document(browser, stepkey, tmp_path, solutions):
    stepkey(*SET, "--solutions", solutions, "--title", "</script><i>", "-o", "set.html")
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((tmp_path / "set.html").as_uri())
        expect(page.locator("h1")).to_have_text("</script><i>")
        expect(page.locator(".answer:visible")).to_have_count(3)
        expect(page.locator(".problem .answer")).to_have_count(3 * (solutions == "inline"))
        expect(page.locator("button:visible")).to_have_count(0)


def test_a_set_without_solutions_holds_no_key(stepkey, tmp_path):
    stepkey(*SET, "--solutions", "none", "-o", "set.html")
    body = (tmp_path / "set.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert "Problem 3" in body
    assert not re.search(r"<script|data-outcomes|Answer|Step 1|Seed|knn-[0-9A-Z]{12}", body)
