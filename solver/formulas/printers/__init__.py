"""Printers, one for each syntax in which maths is written out."""
