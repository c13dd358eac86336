"""What a parsed file means: whole readings are proposed, scored by evidence, and the best one wins."""
