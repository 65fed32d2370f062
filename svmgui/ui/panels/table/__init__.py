"""The points as a table, editable and linked to the canvas."""
