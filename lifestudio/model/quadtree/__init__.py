"""The quadtree behind `Cells`: shared nodes and bit-tile leaves, in one flat read-only array for each size of square.

    tiers[2].rows   [NW NE SW SE]  int32 numbers of rows of tiers[1]      squares of 128 × 128
    tiers[1].rows   [NW NE SW SE]  int32 numbers of rows of tiers[0]      squares of 64 × 64
    tiers[0].rows   [32 words]     uint32; bit x of word y is a cell      leaves of 32 × 32

Row 0 of every tier is the empty square, and no other row is empty. Equal squares may share a row, but need not.
Algorithms go a tier at a time over the distinct squares that they meet, so their cost follows the size of the
tree, not the population. Coordinates here are relative to the centre of the root.
"""
