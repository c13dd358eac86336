"""Ways to finish a round that many tests share."""


def played(state, letters):
    for letter in letters:
        state = state.guess(letter)
    return state


def secret(game):
    return game.played.entry.word


def win(game):
    word = secret(game)
    for key in sorted(game.snapshot.view.alphabet.keys_in(word)):
        game.guess(key)
    assert game.snapshot.view.won
    return word


def choose(game, **terms):
    game.choose_terms(game.snapshot.choices.terms._replace(**terms))


def prefer(game, **preferences):
    game.prefer(game.snapshot.preferences._replace(**preferences))


def miss(game, count):
    """Guesses this many wrong consonants."""
    wrong = [each for each in "qzxjvkwyfbghmpdcl" if each not in secret(game) + game.snapshot.view.guessed]
    for letter in wrong[:count]:
        game.guess(letter)
