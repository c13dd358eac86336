"""For children: one choice that sets a player's words, rules and look, and can be taken back."""

from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.sitting import Sitting
from hangman_gui.model.preferences import Clues
from hangman_gui.model.terms import Choices, Terms
from hangman_gui.words.shipped.catalogue import EVERYDAY, list_for, short_list

_GENTLE_SCENES = ("flower", "snowman")


def turn_on(sitting: Sitting, language: str | None = None) -> None:
    """The words are in `language`, or else in that of the chosen list, or else in the window's."""
    before = sitting.preferences
    if not before.for_children:
        sitting.store.settings.put_aside(sitting.choices, before)
    languages = language, sitting.word_list().language.code, sitting.language
    words = next((short_list(code) for code in languages if code and list_for(code)), short_list("en"))
    scene = before.scene if before.scene in _GENTLE_SCENES else _GENTLE_SCENES[0]
    sitting.choose(Choices(words, Terms(GENTLE)))
    # What the command line had set already is no change, and yet it has to be kept.
    sitting.store.settings.save_all_choices(sitting.choices)
    sitting.prefer(before._replace(for_children=True, scene=scene, lower_case=True, clues=Clues.ALWAYS))


def turn_off(sitting: Sitting) -> None:
    """Gives the player back what they had before."""
    if not sitting.preferences.for_children:
        return
    usual = Choices(list_for(sitting.language) or EVERYDAY)
    choices, before = sitting.store.settings.kept_aside(usual)
    sitting.choose(choices)
    sitting.prefer(
        sitting.preferences._replace(
            for_children=False, scene=before.scene, lower_case=before.lower_case, clues=before.clues
        )
    )
