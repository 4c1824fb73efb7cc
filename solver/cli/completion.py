"""`stepkey completion`."""

from typing import Literal

from . import build_app
from .output import print_bytes


def command(shell: Literal["bash", "zsh", "fish"], /) -> None:
    """Print the script that completes commands and options in your shell.

    stepkey completion bash > ~/.local/share/bash-completion/completions/stepkey
    """
    print_bytes(build_app().generate_completion(shell=shell).encode())
