"""What the canvas and the panels draw with."""
