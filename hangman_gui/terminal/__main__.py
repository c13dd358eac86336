"""hangman-cli from a checkout, and the script of its executable."""

import sys

from hangman_gui.terminal.commands import main

sys.exit(main())
