"""The compiled parts of analysis. They work on lists of cells: (x, y) rows of int64, in reading order."""
