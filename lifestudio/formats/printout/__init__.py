"""What people type, print and export with no header to vouch for it: grids, and lists of positions."""
