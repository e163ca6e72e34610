"""What the formats share: cutting text into lines, gathering and listing cells, notes, limits and safe writing."""
