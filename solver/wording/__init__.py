"""Wording: from a solution's steps, through its kind's template, to a document."""
