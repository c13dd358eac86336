"""Plays a round through AT-SPI alone, and prints what it learned. It runs on the system's Python."""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib


def everything(node):
    return [node, *(each for child in node if child for each in everything(child))]


def settle():
    deadline = time.monotonic() + 0.4
    while time.monotonic() < deadline:
        GLib.MainContext.default().iteration(False)


def controls():
    for _ in range(150):
        settle()
        found = [each for app in pyatspi.Registry.getDesktop(0) if app for each in everything(app)]
        if any(each.name == "Z" for each in found):
            return found
    sys.exit("the game never appeared")


def texts(node):
    said = [node.name, node.description]
    return [*said, node.queryText().getText(0, -1)] if "Text" in pyatspi.listInterfaces(node) else said


announced, heard = [], []
pyatspi.Registry.registerEventListener(lambda event: announced.append(event.any_data), "object:announcement")
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        for letter in "ASTC":
            next(each for each in controls() if each.name == letter).queryAction().doAction(0)
            heard.append([text for each in controls() for text in texts(each) if text])
        unnamed = [
            each.getRoleName()
            for each in controls()
            if "button" in each.getRoleName()
            and not each.name
            and each.getState().contains(pyatspi.STATE_SHOWING)
        ]
    finally:
        game.terminate()
print(json.dumps({"announced": announced, "heard": heard, "unnamed": unnamed}))
