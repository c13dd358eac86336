"""The store, as one player sees it."""

from hangman_gui.model.origins import OriginTypes
from hangman_gui.model.played import PlayerId
from hangman_gui.storage.attempts import Attempts
from hangman_gui.storage.class_records import ClassRecords
from hangman_gui.storage.database import Database
from hangman_gui.storage.decks import Decks
from hangman_gui.storage.players import Players
from hangman_gui.storage.rounds import Rounds
from hangman_gui.storage.settings import Settings


class Store:
    """The parts of the store, each seen as one player sees it."""

    def __init__(self, database: Database, player: PlayerId, origin_types: OriginTypes) -> None:
        self.database = database
        self.player = player
        self.players = Players(database)
        self.class_records = ClassRecords(database)
        self.rounds = Rounds(database, player, origin_types)
        self.attempts = Attempts(database, player)
        self.decks = Decks(database, player)
        self.settings = Settings(database, player)
