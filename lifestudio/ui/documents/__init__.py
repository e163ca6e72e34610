"""The open documents: their states, runs, files and recovery."""
