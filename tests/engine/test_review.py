from hangman_gui.engine.review import Why, review
from hangman_gui.engine.round import Round
from hangman_gui.words.shipped.catalogue import built_in


def test_a_coachs_letter_with_a_lower_chance_always_has_its_reason():
    words, reasons = built_in("everyday-food").words(), set()
    for word in words[::12]:
        state = Round(word)
        for letter in "eartonisl":
            state = state if state.over else state.guess(letter)
        for step in review(state, words).steps:
            assert bool(step.why) == (step.coach_chance < step.chance)
            if step.why is Why.CHEAPER_MISS:
                assert (step.move.key in "aeiou", step.coach_key in "aeiou") == (True, False)
            reasons.add(step.why)
    assert {Why.CHEAPER_MISS, Why.TELLS_MORE} <= reasons
