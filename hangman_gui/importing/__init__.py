"""From a file or pasted text to a list, and back."""
