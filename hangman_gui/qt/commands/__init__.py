"""What the menus and buttons do, where that is more than one command of the game."""
