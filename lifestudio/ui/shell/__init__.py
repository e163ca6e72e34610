"""The program and its window, which puts the documents and their editors together."""
