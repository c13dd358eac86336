"""How a homework or result file is told from a list."""

import re

CLASS_FILE_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*Hangman (homework|result) (\d{1,9})\s")
"""The first line, with the kind of file and its version. An editor may have put a byte order mark first."""
