"""The panels beside the Wolfram canvas."""
