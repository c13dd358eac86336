"""hangman-gui: the window."""

import os
import sys
from collections.abc import Sequence

from hangman_gui import garbage
from hangman_gui.qt.startup import loading


def main(argv: Sequence[str] | None = None) -> int:
    garbage.take_over()
    if os.environ.get(loading.VOICE_PROCESS):
        from hangman_gui.qt.audio import voice_process

        return voice_process.main()
    loading.restore_plain_imports()  # A build has loaded Qt's core already.
    from hangman_gui.launch import launch

    return launch(sys.argv[1:] if argv is None else argv)


if __name__ == "__main__":
    sys.exit(main())
