"""Taking a two-state pattern apart into periodic objects, and proving that they will never meet again."""
