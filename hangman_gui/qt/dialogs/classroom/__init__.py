"""The dialogs for a class: players, homework and the report."""
