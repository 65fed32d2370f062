"""Choosing C, and γ or the degree, by cross-validation."""
