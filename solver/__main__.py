"""`python -m stepkey`."""

from .cli import run

run()
