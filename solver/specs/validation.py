"""From plain data to a checked model, with errors that name the field and the fix."""

import functools
import typing
import unicodedata
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ..errors import FieldError, FieldPath, quoted, suggest


def validate[M: BaseModel](model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError:
        pass
    # Only a spec that fails pays for a second try with its names and options respelt.
    try:
        return model.model_validate(_respelt(data, model, ()))
    except ValidationError as error:
        problems = error.errors()
        # A misspelt field explains the missing one, so it is the one to report.
        first = next((item for item in problems if item["type"] == "extra_forbidden"), problems[0])
        raise _explained(first, model) from None


def spelling(name: str) -> str:
    """A field's or an option's name, whatever its case and its word breaks."""
    return (
        unicodedata.normalize("NFKC", name).strip().casefold().replace("-", "_").replace(" ", "_")
    )


def _alternatives(annotation: Any) -> Iterator[Any]:
    origin = typing.get_origin(annotation)
    if isinstance(annotation, typing.TypeAliasType):
        yield from _alternatives(annotation.__value__)
    elif origin is typing.Annotated:
        yield from _alternatives(typing.get_args(annotation)[0])
    elif origin is typing.Union:
        for member in typing.get_args(annotation):
            yield from _alternatives(member)
    else:
        yield annotation


@functools.cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {info.alias or name: info.annotation for name, info in model.model_fields.items()}


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _respelt(data: Any, annotation: Any, path: FieldPath) -> Any:
    for option in _alternatives(annotation):
        origin, arguments = typing.get_origin(option), typing.get_args(option)
        if _is_model(option) and isinstance(data, dict):
            fields = _fields(option)
            known = {spelling(name): name for name in fields}
            respelt = {}
            for key, value in data.items():
                name = known.get(spelling(str(key)), str(key))
                if name in respelt:
                    raise FieldError((*path, key), "This field is given twice. Keep one.")
                respelt[name] = _respelt(value, fields.get(name), (*path, name))
            return respelt
        if origin is Literal and isinstance(data, str):
            return next((word for word in arguments if spelling(str(word)) == spelling(data)), data)
        if origin is list and isinstance(data, list):
            return [_respelt(item, arguments[0], (*path, at)) for at, item in enumerate(data)]
        if origin is list and isinstance(data, str):
            return _respelt(data, arguments[0], path)
        if origin is dict and isinstance(data, dict):
            return {key: _respelt(item, arguments[1], (*path, key)) for key, item in data.items()}
    return data


def _follow(annotation: Any, location: FieldPath) -> tuple[FieldPath, Any]:
    """The parts of pydantic's location that are the user's, and the type found there."""
    path: FieldPath = ()
    for part in location:
        for option in _alternatives(annotation):
            origin, arguments = typing.get_origin(option), typing.get_args(option)
            if _is_model(option) and part in _fields(option):
                annotation = _fields(option)[str(part)]
            elif origin in (list, tuple) and isinstance(part, int):
                annotation = arguments[0]
            elif origin is dict and "[" not in str(part):
                annotation = arguments[1]
            else:
                continue
            path = (*path, part)
            break
    return path, annotation


def _explained(problem: Any, model: type[BaseModel]) -> FieldError:
    path, annotation = _follow(model, problem["loc"])
    options, context = list(_alternatives(annotation)), problem.get("ctx", {})
    match problem["type"]:
        case "value_error" if isinstance(cause := context["error"], FieldError):
            return FieldError((*path, *cause.path), cause.message)
        case "value_error":
            message = str(context["error"])
        case "extra_forbidden":
            name = str(problem["loc"][-1])
            known = [field for option in options if _is_model(option) for field in _fields(option)]
            return FieldError((*path, name), f"There is no such field. {suggest(name, known)}")
        case "missing":
            message = "This field is missing. Add it."
        case "literal_error":
            words = [str(word) for option in options for word in typing.get_args(option)]
            message = f"{quoted(problem['input'])} is not an option. {suggest(str(problem['input']), words)}"
        case "list_type" | "tuple_type":
            message = "Give a list here, such as [1, 2, 3]."
        case "dict_type" | "model_type":
            known = [field for option in options if _is_model(option) for field in _fields(option)]
            example = ", ".join(f"{name}: ..." for name in known[:3] or ["name"])
            message = f"Give a mapping here, such as {{{example}}}."
        case "too_short":
            message = f"Give at least {context['min_length']} here."
        case "too_long":
            message = f"Give at most {context['max_length']:,} here."
        case _:
            message = f"{problem['msg']}."
    return FieldError(path, message)
