"""What the game prints: sheets for a list, and the report."""
