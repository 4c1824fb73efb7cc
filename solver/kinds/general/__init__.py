"""Kinds that serve every topic."""
