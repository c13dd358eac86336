import pytest

from tests.desktop.screen import Screen


@pytest.fixture
def screen():
    with Screen() as opened:
        yield opened
