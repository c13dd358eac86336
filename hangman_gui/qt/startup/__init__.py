"""What runs before and just after the first frame."""
