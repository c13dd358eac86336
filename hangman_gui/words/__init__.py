"""What a playable list is, and how it is dealt."""
