"""Example problems, which commands take by name."""
