"""Writes the inputs behind the timings of faulty keys and free answers in docs/speed.md.

`python tests/marking/workloads.py FOLDER [SOURCE...]`
"""

import csv
import json
import random
import sys
from pathlib import Path

import stepkey
from planted_keys import make_keys, written
from stepkey.cli import main
from stepkey.handouts.record import read_handout

SIZE = 1000


def write_keys(folder, sources):
    """One key in ten has a planted mistake in `keys.json`, and one in two in `bad-keys.json`."""
    keys = make_keys(2 * SIZE, 2, *sources)
    for name, every in (("keys.json", 10), ("bad-keys.json", 2)):
        chosen = [keys[2 * n + (n % every == 0)] for n in range(SIZE)]
        specs = [key.variant.solution.spec.as_data() | {"key": key.claims} for key in chosen]
        (folder / name).write_text(json.dumps({"problems": specs}), encoding="utf-8")


def free_answers(solution, rng, skill):
    """Right, or else from a named mistake or, one time in three, a slip in the last part."""
    runs = [work.values for _, work in solution.mistaken()]
    is_right = rng.random() < skill
    is_slip = not is_right and (not runs or rng.random() < 1 / 3)
    values = solution.values if is_right or is_slip else rng.choice(runs)
    texts = [written(values.get(ask), solution.spec.decimals) for ask in solution.asks]
    if is_slip:
        texts[-1] = "".join(str(rng.randrange(10)) if x in "123456789" else x for x in texts[-1])
    return texts


def write_class(folder, name, options):
    """A handout of ten questions on four forms, and a class's responses to it."""
    main(
        [
            "handout",
            *options,
            *"-n 10 --forms 4 --seed 1 --format text -o".split(),
            f"{folder / name}",
        ]
    )
    rng, forms = random.Random(1), read_handout(folder / name).forms
    solutions = {x.id: stepkey.solve(x.spec).solution for form in forms for x in form.questions}
    items = [f"{x.number}{part.label}" for x in forms[0].questions for part in x.parts]
    rows = [["student", "form", *items]]
    for number in range(SIZE):
        form, skill = rng.choice(forms), rng.uniform(0.4, 1)
        rows.append([f"Student {number}", form.form])
        for question in form.questions:
            if key := question.parts[0].key:
                rows[-1].append(key if rng.random() < skill else rng.choice("ABCDE"))
            else:
                rows[-1] += free_answers(solutions[question.id], rng, skill)
    with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    target, sources = Path(sys.argv[1]), sys.argv[2:]
    write_class(target, "letters", sources)
    write_class(target, "free", [*sources, "--free-response", "--parts"])
    write_keys(target, sources)
