"""Taking results out of the window: pictures, points and scripts."""
