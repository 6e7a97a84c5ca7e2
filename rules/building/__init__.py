"""What the systems that build characters from choices have in common."""
