"""The Life tab."""
