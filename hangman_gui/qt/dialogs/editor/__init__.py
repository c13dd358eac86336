"""The list editor, which also previews a list that is being read."""
