"""The pattern library, as Life 1.05 files."""
