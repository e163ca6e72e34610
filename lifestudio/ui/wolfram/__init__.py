"""The Wolfram tab."""
