"""The window. Nothing outside this package uses Qt."""
