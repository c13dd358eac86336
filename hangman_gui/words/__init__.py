"""Word lists: reading them, shipping them and dealing from them."""
