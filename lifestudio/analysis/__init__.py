"""What a pattern is, and what it becomes."""
