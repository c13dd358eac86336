"""The middle layer: it deals words, applies moves and saves them. No Qt, and no wording."""
