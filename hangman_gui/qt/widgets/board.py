"""Everything under the menu bar."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent

from hangman_gui.engine.letters import cells
from hangman_gui.engine.view import Move, Outcome, View
from hangman_gui.game.events import Event, Remark
from hangman_gui.game.snapshot import Snapshot
from hangman_gui.game.statuses import Offer, Spelling
from hangman_gui.qt.fonts import font_advice
from hangman_gui.qt.input.keystrokes import Typing
from hangman_gui.qt.input.syllables import Syllables
from hangman_gui.qt.theme import LIGHT, Theme
from hangman_gui.qt.widgets.announcing import announcer
from hangman_gui.qt.widgets.board_layout import BoardLayout
from hangman_gui.qt.widgets.board_parts import BoardParts
from hangman_gui.qt.widgets.button import Tone
from hangman_gui.qt.widgets.letter_key import LetterKey
from hangman_gui.qt.widgets.scoreboard import HURRY_SECONDS
from hangman_gui.text import narration, notices, store_notices
from hangman_gui.text import rounds as wording
from hangman_gui.text.names import player_name, rules_in_play
from hangman_gui.text.spelling import question
from hangman_gui.text.stars import clue_offer
from hangman_gui.text.translation import tr, trn
from hangman_gui.text.ways import wording_of


class Board(BoardParts):
    """The window's contents. It shows each snapshot, tells what happened, and passes guesses on."""

    guessed = Signal(str)
    written = Signal(str)

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self.setAccessibleName(tr("Game"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.typing = Typing(self)
        self._syllables = Syllables(self)
        self.theme = LIGHT
        self._snapshot = snapshot
        self._shown_round = ""
        self._told: Snapshot | None = None
        self._due_words = 0
        self.voiceless: set[str] = set()
        """The codes of the languages that this computer has turned out not to speak."""
        self._font_advice_given: set[str] = set()
        self._message_is_about: Outcome | None = None

        self._layout = BoardLayout(self)
        self.daily_button.set_tone(Tone.GOLD)
        self.keyboard.pressed.connect(self._enter)
        self.typing.typed.connect(self._type)
        self.typing.prompted.connect(self.say)
        self.solve_bar.edited.connect(self.word.show_attempt)
        self._syllables.guessed.connect(self._enter)
        self._syllables.prompted.connect(self.say)
        self.solve_bar.cancelled.connect(self._stop_solving)
        self.notices.changed.connect(self._arrange)

    @property
    def clue_is_hidden(self) -> bool:
        return wording.clue_is_hidden(self._snapshot)

    def show_snapshot(self, snapshot: Snapshot, theme: Theme) -> None:
        """Draws the state. What led to it is for `tell`."""
        self._layout.setEnabled(False)  # Qt would lay the board out again for each widget that is shown.
        self._snapshot = snapshot
        view, preferences = snapshot.view, snapshot.preferences
        animate = preferences.animate and snapshot.round_id == self._shown_round
        if view.over or snapshot.round_id != self._shown_round or any(map(_is_a_wrong_word, snapshot.events)):
            self.solve_bar.put_away()
        self._shown_round = snapshot.round_id
        if theme != self.theme:
            self.theme = theme
            self.update()
        self.notices.show_theme(theme)
        self.solve_bar.show_view(view, theme)
        for button in (*self.top_buttons, self.clue_button):
            button.theme = theme
        offers, way = snapshot.offers, wording_of(snapshot.status)
        invites = Offer.DAILY_BUTTON in offers and not (snapshot.today.played or preferences.for_children)
        self.daily_button.show_if(invites)
        self.due_button.show_if(Offer.DUE_BUTTON in offers and self._due_words > 0)
        self.sound_button.show_sound(preferences.sound)

        title, rules = way.heading(snapshot), rules_in_play(snapshot.terms, preferences)
        self.list_button.set_label(title)
        self.list_button.setAccessibleName(tr("What to play: {title}", title=title))
        self.rules_button.set_label(rules)
        self.rules_button.setAccessibleName(tr("How hard: {title}", title=rules))
        name = player_name(snapshot.player.name)
        self.player_button.set_label(name)
        self.player_button.setAccessibleName(tr("Player: {name}", name=name))
        # A pupil has to see whose name the results will carry.
        self.player_button.show_if(snapshot.has_company or Offer.SAVE_RESULTS in offers)
        self.rules_button.show_if(Offer.RULES in offers)
        self.new_button.show_if(Offer.NEW_WORD_BUTTON in offers)
        self.new_button.set_label(way.new_word_label(snapshot))
        self.menu_button.show_if(self.window().isFullScreen())
        self.scoreboard.show_score(snapshot.scoreboard, theme)
        self.status.show_text(way.progress(snapshot), theme.muted)
        drawn = _as_drawn(snapshot)
        self.scene.show_view(drawn, snapshot.scene, theme, animate)
        self.stars.show_stars(snapshot.stars, view.over, theme, animate)
        self.hearts.show_count(view.guesses_left, view.rules.guesses, theme)
        self.guesses_left.show_text(wording.guesses_left(view.guesses_left), theme.text)
        self.word.show_view(drawn, theme, animate)
        self.topic.show_text(wording.topic(snapshot), theme.accent)
        self.topic.setVisible(bool(snapshot.category))
        self.clue.show_text("" if self.clue_is_hidden else wording.clue(snapshot), theme.text)
        self.clue.setVisible(bool(self.clue.text()))
        self._show_the_clues_price(snapshot)
        self.clue_button.show_if(self.clue_is_hidden)
        self.message.show_text(self.message.text(), self._message_colour())
        self.message.mark_the_word(view, theme)
        self._show_the_sheet(snapshot)
        self.buttons.show_snapshot(snapshot, theme, self.solve_bar.is_open, self._has_a_voice)
        self.typing.follow(view)
        self._syllables.follow(view.alphabet, view.guessed)
        self.keyboard.show_view(view, preferences.key_order, theme)
        summary = way.summary(snapshot) if view.over else None
        if summary and self.keyboard.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self.keyboard.setVisible(summary is None)
        self.end_card.show_summary(summary, theme)
        self._layout.setEnabled(True)
        self._arrange()

    def tell(self, snapshot: Snapshot) -> None:
        """Says what has happened, on the screen and to a screen reader.

        It comes before `show_snapshot`, which may move the focus.
        """
        self._snapshot = snapshot
        if self._told is None:  # A new board, as after a change of language, must say something.
            arrival = Remark.RESUMED if snapshot.view.moves else Remark.DEALT
            snapshot = snapshot._replace(events=(arrival, *snapshot.events))
            announcer(self).add(narration.keys_hint())
        if snapshot.events and (said := wording.message(snapshot)):
            moves = [event.outcome for event in snapshot.events if isinstance(event, Move)]
            self._message_is_about = moves[-1] if moves else None
            if snapshot.spelling and said == wording.invitation(snapshot):
                said = self._question(snapshot.spelling)
            self.message.show_text(said, self._message_colour())
            self._narrate(snapshot, said)
        for news in filter(None, map(notices.about, snapshot.events)):
            self.show_notice(news)
        if not snapshot.view.moves or Remark.RESUMED in snapshot.events:
            self._advise_on_fonts(snapshot)
        warning = store_notices.not_saving(snapshot.not_saving) if snapshot.not_saving else ""
        if warning != self.notices.warning:
            self.notices.show_warning(warning)
            announcer(self).add(warning or tr("Everything is saved."))

    @Slot(int)
    def show_due(self, words: int) -> None:
        self._due_words = words
        self.due_button.set_label(trn("{count} word to practise", "{count} words to practise", words))
        self.redraw()

    def show_time(self, seconds: int | None) -> None:
        self.scoreboard.show_time(seconds)
        if seconds == HURRY_SECONDS:
            announcer(self).say_too(self.scoreboard.accessibleDescription())

    @Slot()
    def start_solving(self) -> None:
        if not (self._snapshot.view.over or self._snapshot.spelling):
            offer = wording.solve_offer(self._snapshot.view)
            self._prompt(offer)
            announcer(self).say(narration.sentences(offer, narration.word(self._snapshot)))
            self.solve_bar.open()
            self.redraw()

    def say(self, text: str) -> None:
        self._prompt(text)
        announcer(self).say(text)

    def show_notice(self, text: str) -> None:
        self.notices.add_news(text)
        announcer(self).add(text)

    @Slot(str)
    def do_without_a_voice(self, advice: str) -> None:
        """Says how to get a voice. Meanwhile Spell it goes by the clues."""
        self.voiceless.add(self._snapshot.view.alphabet.language.code)
        self.redraw()
        if self._snapshot.spelling and not self._snapshot.view.over:
            self._prompt(self._question(self._snapshot.spelling))
            announcer(self).add(self.message.text())
        self.show_notice(advice)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.sheet and self.sheet.is_open:
            event.setAccepted(self.sheet.key_pressed(event) or self.keyboard.step_focus(event))
            return
        if self._syllables.key_pressed(event) or self.solve_bar.key_pressed(event):
            return
        if not (self.keyboard.step_focus(event) or self.typing.key_pressed(event)):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.typing.key_released(event)
        event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self.sheet and self.sheet.is_open:
            self.sheet.take(event)
        else:
            self.typing.composed(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole board, which looks the same with the focus or without."""

    focusOutEvent = focusInEvent

    def _show_the_sheet(self, snapshot: Snapshot) -> None:
        if snapshot.spelling:
            if self.sheet is None:
                from hangman_gui.qt.widgets.spelling_sheet import SpellingSheet

                self.sheet = SpellingSheet(self, self.buttons)
                self.sheet.written.connect(self.written)
            self.sheet.show_spelling(snapshot, snapshot.spelling, self.theme)
        elif self.sheet:
            self.sheet.put_away()
        if self.sheet:
            for part in self.guessing_parts:
                part.setVisible(snapshot.spelling is None)

    def _question(self, spelling: Spelling) -> str:
        return question(self._snapshot, spelling, self._has_a_voice)

    @property
    def _has_a_voice(self) -> bool:
        return self._snapshot.view.alphabet.language.code not in self.voiceless

    def _advise_on_fonts(self, snapshot: Snapshot) -> None:
        """Once, and not again for each word of the list."""
        advice = font_advice(snapshot.view.alphabet.keys + snapshot.clue)
        if advice and advice not in self._font_advice_given:
            self._font_advice_given.add(advice)
            self.show_notice(advice)

    def _show_the_clues_price(self, snapshot: Snapshot) -> None:
        if self.clue_is_hidden:
            self.clue_button.set_label(clue_offer(snapshot))
            self.clue_button.setAccessibleName(clue_offer(snapshot, spoken=True))
            self.clue_button.set_tone(Tone.DIMMED if snapshot.clues_left == 0 else Tone.PLAIN)

    def _type(self, text: str) -> None:
        if self.solve_bar.is_open:
            self.solve_bar.insert(text)
        elif not self._snapshot.view.over:
            self._syllables.take(text)

    def _enter(self, letter: str) -> None:
        if self.sheet and self._snapshot.spelling:
            self.sheet.press(letter)
        elif self.solve_bar.is_open:
            self.solve_bar.press(letter)
        else:
            self.guessed.emit(letter)

    def _stop_solving(self) -> None:
        self.say(wording.invitation(self._snapshot))
        self.solve_bar.put_away()
        self.redraw()

    def redraw(self) -> None:
        self.show_snapshot(self._snapshot._replace(events=()), self.theme)

    def _message_colour(self) -> str:
        view, theme = self._snapshot.view, self.theme
        if view.over:
            return theme.hit if view.won else theme.text
        colours: dict[Outcome | None, str] = {
            Outcome.HIT: theme.hit,
            Outcome.MISS: theme.miss,
            Outcome.WRONG_WORD: theme.miss,
        }
        return colours.get(self._message_is_about, theme.muted)

    def _prompt(self, text: str) -> None:
        self._message_is_about = None
        self.message.show_text(text, self.theme.muted)

    def _narrate(self, snapshot: Snapshot, message: str) -> None:
        reader, focused = announcer(self), self.focusWidget()
        if isinstance(focused, LetterKey) and focused.outcome is None and not snapshot.view.over:
            # The key's new name is spoken, and says the same.
            is_guessed = any(isinstance(each, Move) and each.key == focused.key for each in snapshot.events)
            message = "" if is_guessed else message
        # News that waited behind a dialog was never heard, so the round is told afresh.
        reader.say(narration.news(snapshot, message, None if reader.is_kept_waiting else self._told))
        has_just_ended = snapshot.view.over and self._told and not self._told.view.over
        if has_just_ended and focused in self.top_buttons:
            self.setFocus()  # The ending offers Enter, which would press that button instead.
        self._told = snapshot

    def _arrange(self) -> None:
        """At once, so that no frame shows the new state in the old places."""
        if self.isVisible():
            self._layout.setGeometry(self.rect())


def _is_a_wrong_word(event: Event) -> bool:
    return isinstance(event, Move) and event.outcome is Outcome.WRONG_WORD


def _as_drawn(snapshot: Snapshot) -> View:
    """The end of a match belongs to its winner, even if somebody else has just missed the last word."""
    view = snapshot.view
    if view.word and snapshot.scoreboard and snapshot.scoreboard.winners:
        return view._replace(won=True, pattern=cells(view.word))
    return view
