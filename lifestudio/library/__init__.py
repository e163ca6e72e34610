"""The patterns that the user has at hand: finding them, learning what each is, and searching them."""
