"""The pattern library, as Life 1.05 files, and as RLE where that format cannot hold the rule."""
