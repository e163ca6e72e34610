"""What the editor does with the pointer and the keys, free of Qt."""
