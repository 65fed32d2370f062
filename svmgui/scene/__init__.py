"""What the user has set up, its history, and what follows from it. No Qt."""
