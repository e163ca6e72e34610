"""Immutable values. They use numpy alone, so that drawing and editing never wait for a compiler."""
