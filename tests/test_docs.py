"""The docs' examples run, and their generated pages are current."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fenced(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text())


def run_commands(stepkey, page):
    lines = [line for block in fenced(page, "sh") for line in block.splitlines()]
    commands = [
        shlex.split(line, comments=True)[1:] for line in lines if line.startswith("stepkey ")
    ]
    assert commands
    for command in commands:
        if command[0] not in ("study", "completion"):
            result = stepkey(*command)
            assert result.status == ("flawed-key" in command), (command, result.err)


def test_the_readme_commands(stepkey):
    run_commands(stepkey, "README.md")


def test_the_readme_shows_real_output(stepkey):
    printed = " ".join(
        (stepkey("solve", "unequal-costs").out + stepkey("verify", "flawed-key").out).split()
    )
    shown = [
        " ".join(line.split())
        for block in fenced("README.md", "text")
        for line in block.splitlines()
    ]
    assert [line for line in shown if line not in printed] == []


def test_from_an_empty_file_to_a_quiz(stepkey, tmp_path):
    (tmp_path / "loss-ratio.yaml").write_text("".join(fenced("docs/custom.md", "yaml")))
    run_commands(stepkey, "docs/custom.md")
    assert "560/800 = 7/10" in stepkey("solve", "loss-ratio.yaml").out
    assert (tmp_path / "quiz" / "form-C.pdf").is_file()


def test_the_handout_page(stepkey, tmp_path):
    vary, plan = fenced("docs/practice.md", "yaml")
    (tmp_path / "mine.yaml").write_text(vary)
    (tmp_path / "midterm.yaml").write_text(plan)
    run_commands(stepkey, "docs/practice.md")


def test_the_spec_examples(stepkey, tmp_path):
    for example in fenced("docs/specs.md", "yaml"):
        (tmp_path / "a.yaml").write_text(example)
        assert "Answer" in stepkey("solve", "a.yaml").out


def test_the_python_example(tmp_path):
    script = "".join(fenced("docs/scripting.md", "python"))
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert result.stdout.split() == ["2/7", "positive"]


def test_a_package_adds_a_kind(tmp_path):
    (tmp_path / "my_package").mkdir()
    (tmp_path / "my_package-1.dist-info").mkdir()
    entry = fenced("docs/custom.md", "toml")[0].splitlines()[1].replace('"', "")
    files = {
        "my_package/odds.py": "".join(
            fenced("docs/architecture.md", "python") + fenced("docs/custom.md", "python")
        ),
        "my_package/odds.j2": fenced("docs/architecture.md", "jinja")[0],
        "my_package-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: my-package\nVersion: 1\n",
        "my_package-1.dist-info/entry_points.txt": f"[stepkey.kinds]\n{entry}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for arguments, expected in (
        ("practice odds -n 2", "Form the odds"),
        ("audit odds -n 30", "clean"),
    ):
        command = [sys.executable, "-m", "stepkey", *arguments.split()]
        result = subprocess.run(
            command,
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            text=True,
            check=True,
        )
        assert expected in result.stdout


def test_the_catalogue_and_the_schema_are_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "catalogue.py", tmp_path], check=True)
    for made in tmp_path.iterdir():
        assert made.read_text() == (ROOT / "docs" / made.name).read_text(), "Run: make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text())
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_shell_completion_knows_the_commands(stepkey):
    assert all(word in stepkey("completion", "bash").out for word in ("handout", "--forms"))
