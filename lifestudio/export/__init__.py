"""Pictures, animations and tables, for the command and the window alike."""
