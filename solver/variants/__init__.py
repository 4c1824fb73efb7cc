"""Variants: fresh problems from a seed, their choices, their IDs and their audit."""
