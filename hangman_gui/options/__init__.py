"""The command line that the window and the terminal share."""
