"""Shapes, pictures and movement that the widgets share."""
