"""The dialogs. Each is imported when first opened, to keep the start quick."""
