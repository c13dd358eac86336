"""The drawings. Each paints a `Moment` of the round on a canvas 400 units square."""

from hangman_gui.qt.scenes import flower, gallows, snowman

SCENES = {"gallows": gallows.SCENE, "snowman": snowman.SCENE, "flower": flower.SCENE}
"""In the menu's order, by the names that the player's preference is stored under."""
