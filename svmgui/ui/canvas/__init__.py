"""The picture in the middle, and the mouse on it."""
