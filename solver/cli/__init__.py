"""The command line. Each command is a module here with a function of its name."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn
lazy from importlib import metadata

lazy import cyclopts
lazy import jinja2

from ..errors import CheckError, InputError

COMMANDS = {
    "solve": "Work problems step by step.",
    "practice": "Make fresh problems, with solutions.",
    "handout": "Make printable forms of a quiz, with solutions and a key.",
    "exam": "Make a full mock exam.",
    "verify": "Check an answer key, and say what went wrong.",
    "grade": "Mark a class's answers to a handout.",
    "study": "Study in the browser.",
    "audit": "Stress-test the generators.",
    "formulas": "Print a formula sheet.",
    "list": "Show the kinds of problem and the problem bank.",
    "new": "Print a starter spec.",
    "completion": "Print the script that completes commands in your shell.",
}
FAULT_FOUND, BAD_INPUT, INTERNAL_ERROR, INTERRUPTED, CLOSED_PIPE = 1, 2, 70, 130, 141


def build_app() -> cyclopts.App:
    app = cyclopts.App(
        name="stepkey",
        help="Worked solutions, practice sets and key checking for Exam SRM.\n\n"
        "Try: stepkey solve unequal-costs",
        help_format="plaintext",
        version=lambda: metadata.version("stepkey"),
        result_action="return_value",
        default_parameter=cyclopts.Parameter(negative=()),
    )
    for position, (name, summary) in enumerate(COMMANDS.items()):
        app.command(f"{__package__}.{name}:command", name=name, help=summary, sort_key=position)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        status = build_app()(arguments, exit_on_error=False)
        sys.stdout.flush()
    except cyclopts.CycloptsError:
        return BAD_INPUT
    except BrokenPipeError:
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return _fail("Stopped. No file was left half-written.", INTERRUPTED)
    except (InputError, OSError) as error:
        return _fail(str(error), BAD_INPUT)
    except jinja2.TemplateError as error:
        place = (
            f"{error.filename}:{error.lineno}: "
            if isinstance(error, jinja2.TemplateSyntaxError)
            else ""
        )
        return _fail(f"{place}A template is faulty: {error.message}", BAD_INPUT)
    except CheckError as error:
        return _fail(
            f"{error} Nothing was printed. Please report this, with the spec.", INTERNAL_ERROR
        )
    except Exception as error:  # noqa: BLE001  # The Python API shows the traceback to those who want it.
        reason = f"This is a fault in Stepkey ({type(error).__name__}: {error})."
        return _fail(f"{reason} Please report it, with the spec.", INTERNAL_ERROR)
    return status if isinstance(status, int) else 0


def run() -> NoReturn:
    # Most of a short run is imports, which make no garbage; collecting and teardown only cost time.
    gc.set_threshold(200_000, 20, 100)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every package.
    status = main()
    atexit._run_exitfuncs()
    sys.stderr.flush()
    os._exit(status)


def _fail(message: str, status: int) -> int:
    print(f"stepkey: {message}", file=sys.stderr)
    return status
