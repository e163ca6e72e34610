"""Work in the background: threads, compiling and progress."""
