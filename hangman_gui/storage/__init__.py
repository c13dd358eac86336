"""Everything that is stored, in one SQLite file. See docs/storage.md."""
