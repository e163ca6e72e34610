"""Exploring a Wolfram experiment."""
