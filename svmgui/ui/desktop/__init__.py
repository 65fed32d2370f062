"""What any desktop app does: files, recovery, settings and errors."""
