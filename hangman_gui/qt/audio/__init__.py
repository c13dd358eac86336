"""Sound effects and spoken words."""
