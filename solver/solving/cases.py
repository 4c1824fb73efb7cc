"""Problems that compare named cases of one kind. A case's values are named `CASE.value`."""

from dataclasses import replace
from typing import Any

from ..errors import FieldError
from ..specs import Name, Spec
from ..specs.validation import spelling, validate
from .kind import Kind
from .work import Run, Work

_MOST_CASES = 8


class Comparison(Spec):
    cases: dict[Name, Any]
    """By name, the fields in which each case differs. It takes the others from the problem."""
    shared: tuple[str, ...] = ()

    def as_data(self) -> dict[str, Any]:
        data = {key: value for key, value in super().as_data().items() if key in Spec.model_fields}
        cases = {name: spec.as_data() for name, spec in self.cases.items()}
        shared = {key: next(iter(cases.values()))[key] for key in self.shared}
        own = {
            name: {
                key: value
                for key, value in case.items()
                if key not in (*shared, *Spec.model_fields)
            }
            for name, case in cases.items()
        }
        return data | shared | {"cases": own}


def parse_comparison(kind: Kind[Any], data: dict[str, Any], cases_key: str) -> Comparison:
    changes = data.pop(cases_key)
    if not isinstance(changes, dict) or not 2 <= len(changes) <= _MOST_CASES:
        raise FieldError("cases", f"Name from 2 to {_MOST_CASES} cases, each with its own fields.")
    common = {key: value for key, value in data.items() if spelling(key) in Spec.model_fields}
    shared = {key: value for key, value in data.items() if key not in common}
    inherited = {
        key: value for key, value in common.items() if spelling(key) in ("kind", "decimals")
    }
    cases = {}
    for name, own in changes.items():
        if "." in str(name) or not isinstance(own, dict):
            raise FieldError(
                ("cases", name), "A case is a name without a dot, then its own fields."
            )
        try:
            cases[name] = validate(kind.spec, shared | own | inherited)
        except FieldError as error:
            is_own = not error.path or error.path[0] not in shared or error.path[0] in own
            raise FieldError(
                (*(("cases", name) if is_own else ()), *error.path), error.message
            ) from None
    first, *others = (spec.as_data() for spec in cases.values())
    alike = [
        k for k in first if k not in Spec.model_fields and all(o.get(k) == first[k] for o in others)
    ]
    return validate(Comparison, common | {"cases": cases, "shared": tuple(alike)})


def solve_cases(kind: Kind[Any], work: Work, spec: Comparison) -> None:
    """Solve each case apart, and gather the steps and the values under the case's name."""
    for case, case_spec in spec.cases.items():
        own = Work(case_spec, _for_case(work.run, f"{case}."))
        own.facts["case"] = case
        kind.solve(own, case_spec)
        for name, tie in own.ties.items():
            moved = replace(tie, steps_before=len(work.steps) + tie.steps_before, found=[])
            work.ties.setdefault(name, moved).found += tie.found
        for step in own.steps:
            step.names = [f"{case}.{name}" for name in step.names]
            step.about = step.about and tuple(f"{case}.{name}" for name in step.about)
        work.steps += own.steps
        work.offered |= own.offered
        work.used_table |= own.used_table
        work.default_ask += [f"{case}.{name}" for name in own.default_ask]
        work.evidence |= {
            f"{case}.{name}": f"{case}.{other}" for name, other in own.evidence.items()
        }
        for part in ("values", "computed", "quantities", "options"):
            getattr(work, part).update(
                {f"{case}.{name}": x for name, x in getattr(own, part).items()}
            )
        work.facts.setdefault("cases", {})[case] = own


def _for_case(run: Run, prefix: str) -> Run:
    places = {name.removeprefix(prefix): value for name, value in run.places.items()}
    overrides = {
        k.removeprefix(prefix): v for k, v in run.overrides.items() if k.startswith(prefix)
    }
    return run._replace(places=places, overrides=overrides, asked_only=False)
