"""What is drawn on the Life canvas."""
