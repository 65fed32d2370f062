"""Data sets: drawn, generated and read from files."""
