"""The topics of the built-in lists, and the emoji of the picture for each."""

from typing import NamedTuple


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
    "people": Topic("Family and friends", "🤗"),
    "money": Topic("Work and money", "💰"),
    "rules": Topic("Rules and fairness", "⚖"),
    "feelings": Topic("Feelings", "💖"),
    "character": Topic("How people act", "🎭"),
    "thinking": Topic("Thinking", "💡"),
    "moving": Topic("On the move", "👟"),
    "position": Topic("Where things are", "🧭"),
    "doing": Topic("Making and doing", "✂"),
    "describing": Topic("What things are like", "🌟"),
    "linking": Topic("Little words", "🔗"),
}

PICTURE_TOPICS = ("Animals", "Food", "Nature", "People", "Travel", "Play", "Clothes", "Home", "School")

PICTURES = {topic: each.picture for topic, each in EVERYDAY_TOPICS.items()} | {
    "countries": "🗺",
    "first": "🐣",
    "pictures": "🖼",
    "jobs": "💼",
    "music": "🎸",
    "nature": "🌳",
    "play": "🧸",
    "short": "🎈",
    "space": "🪐",
    "transport": "🚂",
}
"""By the end of a list's name, such as `food` for `fr-food`."""

EVERY_TOPIC, DICTIONARY, OWN_LIST = "🎲", "📕", "📝"
