import pkgutil
from importlib import import_module

from hangman_gui.qt import scenes


def test_every_scene_is_registered():
    modules = [
        import_module(f"{scenes.__name__}.{each.name}") for each in pkgutil.iter_modules(scenes.__path__)
    ]
    written = {module.SCENE for module in modules if hasattr(module, "SCENE")}
    assert written == set(scenes.SCENES.values()), "add the scene to SCENES in qt/scenes/__init__.py"


def test_a_scene_that_this_version_lacks_shows_as_the_gallows(play):
    player = play(word="tact")
    usual = player["gallows"].accessibleName()
    for scene, is_usual in (("snowman", False), ("volcano", True)):
        preferences = player.game.snapshot.preferences._replace(scene=scene)
        player.window.controller.run(lambda game, preferences=preferences: game.prefer(preferences))
        assert (player["gallows"].accessibleName() == usual) is is_usual
