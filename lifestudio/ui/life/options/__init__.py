"""The controls that show beside the tool that they belong to."""
