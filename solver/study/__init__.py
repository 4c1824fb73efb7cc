"""Studying in the browser: the practice page to share, and the local app."""
