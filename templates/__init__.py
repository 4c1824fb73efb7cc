"""Wording and format templates, style sheets and fonts."""
