import re
from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu


@pytest.mark.parametrize("actions", [[], ["give_up"], ["daily", "give_up"]])
def test_no_two_entries_of_a_menu_share_their_letter(play, actions):
    player = play()
    for name in actions:
        player[f"{name}_action"].trigger()
    for menu in player.window.findChildren(QMenu):
        texts = " ".join(each.text() for each in menu.actions() if each.isVisible())
        letters = Counter(re.findall(r"&(\w)", texts.lower()))
        assert [letter for letter, count in letters.items() if count > 1] == [], menu.title()
