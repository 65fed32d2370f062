"""The dialog in which a teacher makes a lesson."""
