from hangman_gui.engine.coach import Adviser
from hangman_gui.engine.review import Why, _why, review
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
    assert Why.CHEAPER_MISS in reasons


def test_a_less_likely_letter_may_tell_more():
    words = ["tbcd", "tcbd", "tcdb", "tcdf"]
    state = Round("tbcd")
    advice = Adviser(words, state.rules, state.alphabet).advise(state.view.pattern, "", 10)._replace(key="b")
    assert (advice.words_left("b"), advice.words_left("t")) == (1, 4)
    assert _why(advice, state.guess("t").last, state.view) is Why.TELLS_MORE
