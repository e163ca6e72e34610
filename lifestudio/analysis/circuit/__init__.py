"""What the objects of a design do to each other: what breaks, what comes out, and how soon it can be done again."""
