"""The panels beside the Life canvas."""
