"""The data that comes with the game: its lists, topics and pictures."""
