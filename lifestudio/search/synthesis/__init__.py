"""Making things from two or three gliders: every collision in a range is run once, and filed by what it leaves."""
