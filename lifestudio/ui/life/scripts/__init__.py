"""Running a user’s script on the design, and the panel that shows it."""
