"""A user’s Python file, run on a design in a child process."""
