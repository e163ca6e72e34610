"""Compiled stepping."""
