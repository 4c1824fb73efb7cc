"""The examples in docs/verify.md and docs/grade.md give the output that the pages show."""

import shlex

import pytest
from test_docs import fenced


@pytest.mark.parametrize(
    ("page", "spec", "table", "statuses"),
    [
        ("docs/verify.md", "problems.yaml", "key.csv", [1, 0]),
        ("docs/grade.md", "quiz2.yaml", "responses.csv", [0, 0]),
    ],
)
def test_the_examples(stepkey, tmp_path, page, spec, table, statuses):
    for name, language in ((spec, "yaml"), (table, "csv")):
        (tmp_path / name).write_text("".join(fenced(page, language)), encoding="utf-8")
    lines = "".join(fenced(page, "sh")).splitlines()
    results = [stepkey(*shlex.split(x)[1:]) for x in lines if x.startswith("stepkey ")]
    assert [result.status for result in results] == statuses
    printed = " ".join(word for result in results for word in result.out.split())
    assert [x for x in "".join(fenced(page, "text")).splitlines() if x not in printed] == []
