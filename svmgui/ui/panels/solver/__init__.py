"""Textbook SMO on the present points, one step at a time."""
