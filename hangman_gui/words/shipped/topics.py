"""The topics of the built-in lists, and the emoji of the picture for each."""

from typing import NamedTuple

from hangman_gui.engine.languages import LANGUAGES


class Topic(NamedTuple):
    """A group of built-in words, as the list picker shows it."""

    title: str
    picture: str


EVERYDAY_TOPICS = {
    "animals": Topic("Animals", "🦁"),
    "birds": Topic("Birds and bugs", "🐞"),
    "water": Topic("Sea and water", "🐳"),
    "plants": Topic("Plants and farms", "🌻"),
    "land": Topic("Land and rocks", "🏔"),
    "weather": Topic("Weather", "🌦"),
    "science": Topic("Science and space", "🚀"),
    "food": Topic("Food and drink", "🍎"),
    "cooking": Topic("Cooking and eating", "🍳"),
    "body": Topic("The body", "💪"),
    "health": Topic("Health and safety", "🚑"),
    "clothes": Topic("Clothes", "👕"),
    "home": Topic("At home", "🏠"),
    "places": Topic("Buildings and places", "🏙"),
    "travel": Topic("Travel", "✈"),
    "tools": Topic("Tools and materials", "🛠"),
    "school": Topic("School and books", "📚"),
    "talking": Topic("Talking", "📣"),
    "numbers": Topic("Numbers and amounts", "🧮"),
    "shapes": Topic("Shapes and sizes", "📐"),
    "senses": Topic("Sights and sounds", "🌈"),
    "time": Topic("Time", "⏰"),
    "sports": Topic("Sports and games", "🏀"),
    "arts": Topic("Music and art", "🎨"),
    "stories": Topic("Tales and history", "🏰"),
    "people": Topic("People and parties", "🤗"),
    "money": Topic("Work and money", "💰"),
    "rules": Topic("Rules and fairness", "⚖"),
    "feelings": Topic("Feelings", "💖"),
    "character": Topic("How people act", "🎭"),
    "thinking": Topic("Thinking", "💡"),
    "moving": Topic("On the move", "👟"),
    "position": Topic("Where things are", "🧭"),
    "doing": Topic("Making and doing", "✂"),
    "describing": Topic("What things are like", "🌟"),
    "linking": Topic("Grammar words", "🔗"),
}

PHRASE_TOPICS = {
    "idioms": Topic("Idioms", "🦜"),
    "proverbs": Topic("Proverbs", "🦉"),
    "books": Topic("Books", "📖"),
    "films": Topic("Films", "🎬"),
    "songs": Topic("Songs and rhymes", "🎵"),
    "characters": Topic("Fictional characters", "🧙"),
    "people": Topic("Famous people", "👑"),
    "places": Topic("Famous places", "🗺"),
    "history": Topic("History", "🏺"),
    "nature": Topic("Nature and science", "🌋"),
    "inventions": Topic("Inventions", "💡"),
    "dishes": Topic("Dishes", "🍝"),
    "pastimes": Topic("Sports and games", "🧩"),
}

PICTURE_TOPICS = ("Animals", "Food", "Nature", "People", "Travel", "Play", "Clothes", "Home", "School")

PICTURES = {topic: each.picture for topic, each in EVERYDAY_TOPICS.items()} | {
    "capitals": "🏛",
    "countries": "🗺",
    "first": "🐣",
    "pictures": "🖼",
    "jobs": "💼",
    "music": "🎸",
    "nature": "🌳",
    "phrases": "📜",
    "play": "🧸",
    "short": "🎈",
    "space": "🪐",
    "transport": "🚂",
    "world": "🌍",
}
"""By the end of a list's name, such as `food` for `fr-food`."""

_RIDDLES = "🧩"
EVERY_TOPIC, DICTIONARY, OWN_LIST = "🎲", "📕", "📝"


def picture_of(name: str) -> str:
    """The emoji for a built-in list."""
    ending = name.rpartition("-")[2]
    if name.startswith("phrases-"):
        return PHRASE_TOPICS[ending].picture
    if name == "en":
        return _RIDDLES
    # The bare code of any other language names its picture words.
    return PICTURES["pictures"] if name in LANGUAGES else PICTURES.get(ending, EVERY_TOPIC)
