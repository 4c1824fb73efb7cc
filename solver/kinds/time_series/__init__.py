"""Time series models."""
