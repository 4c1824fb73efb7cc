import json
import re
import subprocess
import sys

import pypdfium2
import pytest
import stepkey as api
import sympy
from stepkey.files import write_files

SPEC = "kind: knn\nvotes: {positive: 2, negative: 5}\ncosts:\n  false_positive: 1\n  false_negative: 4\n"
HOSTILE = "<b>&_%$\\{{7*7}}|*x*"


def pages(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_json_is_exact_and_reads_back_as_a_spec(stepkey, tmp_path):
    stepkey("solve", "eighteen-points-dudani", "-o", "out.json")
    (problem,) = json.loads((tmp_path / "out.json").read_text())["problems"]
    assert problem["values"]["distance.X16"] == {"exact": "sqrt(5)/2", "decimal": "1.1180"}
    assert float(sympy.sympify(problem["values"]["score.2"]["exact"])) == pytest.approx(
        0.9550, abs=5e-5
    )
    again = json.loads(stepkey("solve", "out.json", "--format", "json").out)["problems"][0]
    assert again["values"] == problem["values"]


def test_labels_stay_as_typed(stepkey, tmp_path):
    (tmp_path / "a.yaml").write_text("kind: knn\nvotes: {No: 1, +: 2, 01: 4}\n")
    found = json.loads(stepkey("solve", "a.yaml", "--format", "json").out)["problems"][0]["values"]
    assert (found["prediction"], found["probability.No"]["exact"]) == ({"label": "01"}, "1/7")


@pytest.mark.parametrize(
    "typed",
    [
        SPEC.replace("\n", "\r\n").encode("utf-16"),
        ("story: Café\n" + SPEC).encode("cp1252"),
        SPEC.replace("  ", "\t").encode("utf-8-sig"),
        SPEC.replace("kind: knn", "Kind: “KNN”").replace("false_p", "False-P").encode(),
        json.dumps(
            {"kind": "knn", "votes": {"positive": 2, "negative": 5}, "threshold": 0.2, "id": None}
        ).encode(),
    ],
)
def test_specs_as_people_save_them(stepkey, tmp_path, typed):
    (tmp_path / "a.yaml").write_bytes(typed)
    assert "2/7 ≈ 0.2857" in stepkey("solve", "a.yaml").out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            SPEC.replace("false_negative", "false_negatve"),
            r"a.yaml:5: costs.false_negatve: .*Did you mean 'false_negative'",
        ),
        (SPEC.replace("4", "four"), r"a.yaml:5: costs.false_negative: 'four' is not a number"),
        (SPEC.replace("2,", "-2,"), r"a.yaml:2: votes.positive: .*0 or more"),
        (SPEC + "weights: dudanni\n", r"a.yaml:6: weights: .*'dudani'"),
        (SPEC + "threshold: 0.2\n", r"a.yaml:6: threshold: Give costs or threshold"),
        (SPEC + "ask: treshold\n", r"a.yaml:6: ask: .*'threshold'"),
        (SPEC + "ask: 1 + (threshold\n", r"Expected '\)' here.\n.*\n +\^"),
        (SPEC + "story: It costs {cost}.\n", r"a.yaml:6: story: .*'costs'"),
        (SPEC + "votes: {a: 1}\n", r"a.yaml:6: 'votes' is given twice"),
        ("kind: knm\n", r"a.yaml:1: kind: .*'knn'"),
        ("kind: knn\nvotes: [\n", r"a.yaml:3: This is not valid YAML"),
        (
            "kind: knn\nprobability: 0.5\nprevalence: {sample: 0,5, target: 0.1}\n",
            "decimals with a point",
        ),
        (
            "problems:\n  - kind: knn\n    probability: 0.2\n  - kind: knn\n    probability: 2\n",
            "a.yaml:5: probability",
        ),
        ("kind: knn\ndata: ../secret.csv\nquery: [1]\nk: 1\n", "outside the spec's folder"),
        ("", "empty"),
        ("[" * 100_000, "nest"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "Aliases",
        ),
    ],
    ids=lambda x: x[-30:],
)
def test_a_bad_spec_names_the_place_and_leaves_the_output(stepkey, tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text)
    (tmp_path / "old.html").write_text("earlier")
    result = stepkey("solve", "a.yaml", "-o", "old.html")
    assert result.status == 2
    assert re.search(message, result.err), result.err
    assert (tmp_path / "old.html").read_text() == "earlier"


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve"],
        ["solve", "knn"],
        ["solve", "nothing.yaml"],
        ["solve", "tied-vote", "-o", "a.xyz"],
        ["practice", "-n", "0"],
        ["new", "knm"],
        ["slove"],
    ],
)
def test_a_bad_command_has_status_2(stepkey, arguments):
    assert stepkey(*arguments).status == 2


def test_a_spec_is_not_overwritten_by_its_own_solution(stepkey, tmp_path):
    (tmp_path / "a.json").write_text('{"kind": "knn", "probability": "0.2"}')
    assert stepkey("solve", "a.json", "-o", "a.json").status == 2
    assert "0.2" in (tmp_path / "a.json").read_text()


def test_html_stands_alone_and_keeps_users_text_as_text():
    spec = {
        "kind": "knn",
        "title": HOSTILE,
        "story": "<b>$x$ *y*",
        "votes": {HOSTILE: 3, "b": 1},
        "positive": HOSTILE,
        "threshold": "0.2",
    }
    page = api.render(api.solve(spec), format="html").decode()
    assert "<math" in page
    assert "<b>&_" not in page
    assert "&lt;b&gt;$x$ *y*" in page
    assert "&lt;b&gt;&amp;_%$\\{{7*7}}|*x*" in page
    assert not re.search(r"(src|href)=|url\((?!data:)", page)


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_a_pdf_has_its_size_page_numbers_bookmarks_tags_and_selectable_maths(
    stepkey, tmp_path, paper, width
):
    stepkey("solve", "balanced-sample", "eighteen-points-dudani", "-o", "a.pdf", "--paper", paper)
    pdf, texts = pypdfium2.PdfDocument(tmp_path / "a.pdf"), pages(tmp_path / "a.pdf")
    assert round(pdf[0].get_width()) == width
    assert pdf.is_tagged()
    assert [text.split()[-1] for text in texts] == [str(n + 1) for n in range(len(texts))]
    assert "Problem 2. Dudani's weights" in [mark.get_title() for mark in pdf.get_toc()]
    assert all(figure in " ".join(texts) for figure in ("0.1429", "√", "1.1180"))
    assert not any(re.match(r"Step \d|Check", text.splitlines()[-2]) for text in texts)


def test_a_lesson_teaches_only_what_its_problems_use(stepkey):
    text = stepkey("solve", "unequal-costs", "--lesson").out
    order = [
        "What you will learn",
        "Costs and the threshold",
        "Worked examples",
        "Common mistakes",
        "Exercises",
        "Answers to",
    ]
    assert [text.index(title) for title in order] == sorted(text.index(title) for title in order)
    assert "prevalence" not in text


def test_list_names_every_kind_and_bank_problem(stepkey):
    listed = json.loads(stepkey("list", "--format", "json").out)
    assert {"name": "knn", "topic": "basics", "title": "K-nearest neighbors"} in listed["kinds"]
    assert {"name": "tied-vote", "kind": "knn", "title": "A tied vote"} in listed["bank"]
    assert not {x["name"] for x in listed["bank"]} & {x["name"] for x in listed["kinds"]}


def test_jupyter_shows_the_solution():
    assert "Turn the costs into a threshold" in api.solve("unequal-costs")._repr_html_()


def test_solving_imports_only_what_it_needs(tmp_path):
    solve = "main(['solve', 'claims-triage', '-o', 'a.html'])"
    script = f"import sys; from stepkey.cli import main; {solve}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {
        "sympy",
        "numpy",
        "weasyprint",
        "flask",
        "docx",
        "stepkey.kinds.basics.confusion_matrix",
    } & set(loaded)


def test_a_closed_pipe_and_a_narrow_encoding_give_no_traceback(tmp_path):
    practice = f"{sys.executable} -m stepkey practice knn -n 60 --seed 1"
    command = f"PYTHONIOENCODING=cp1252 {practice} | head -c 3000"
    result = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, check=True)
    assert (result.stderr, len(result.stdout)) == (b"", 3000)


def test_a_failed_write_leaves_every_earlier_file_whole(tmp_path):
    (tmp_path / "a").write_text("earlier")
    with pytest.raises(api.InputError, match="Cannot write"):
        write_files({tmp_path / "a": b"new", tmp_path / "a" / "b": b"new"})
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "earlier")]
