"""hangman-gui: the window."""

import os
import sys
from collections.abc import Sequence

from hangman_gui.qt.startup import loading


def main(argv: Sequence[str] | None = None) -> int:
    if os.environ.get(loading.VOICE_PROCESS):
        from hangman_gui.qt.audio import voice_process

        loading.loaded()
        return voice_process.main()
    with loading.in_a_hurry():
        from hangman_gui.launch import launch

        return launch(sys.argv[1:] if argv is None else argv)


if __name__ == "__main__":
    sys.exit(main())
