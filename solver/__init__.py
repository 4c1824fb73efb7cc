"""Stepkey: worked solutions, practice sets and key checking for Exam SRM."""

from .errors import InputError
lazy from .api import load, practice, render, solve

__all__ = ["InputError", "load", "practice", "render", "solve"]
