"""Wolfram's one-dimensional automata: their rules, and an experiment with one."""
