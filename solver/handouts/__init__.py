"""Handouts: several forms of one quiz, with their solutions, a key and a record for marking."""
