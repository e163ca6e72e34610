"""Under any rule, and with walls: running a pattern in the engines until it repeats as a whole."""
