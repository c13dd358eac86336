import re
from collections import Counter

from PySide6.QtWidgets import QMenu


def test_no_two_entries_of_a_menu_share_their_letter(play):
    for menu in play().window.findChildren(QMenu):
        letters = Counter(
            found[1].lower() for each in menu.actions() if (found := re.search("&(\\w)", each.text()))
        )
        assert [letter for letter, count in letters.items() if count > 1] == [], menu.title()
