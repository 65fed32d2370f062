"""Bringing a table into the window."""
