"""Small general widgets, which know nothing of the scene."""
