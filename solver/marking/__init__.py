"""Checking other people's answers: a key's claims, and students' responses."""
