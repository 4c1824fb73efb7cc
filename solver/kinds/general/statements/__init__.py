"""Questions on which statements are true, and the bank from which they are drawn."""

from .bank import Record, independent, statement_bank
from .kind import KIND
from .questions import statements_spec

__all__ = ["KIND", "Record", "independent", "statement_bank", "statements_spec"]
