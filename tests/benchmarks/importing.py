"""Reading and saving 600,000 words beside 60,000, on Linux: python -m tests.benchmarks.importing"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from hangman_gui.words.built_in import built_in

IMPORT = """
import sys, time
from pathlib import Path
from hangman_gui.game.library import Library
from hangman_gui.storage.database import Database
from hangman_gui.words import reading

def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024

library, before, began = Library(Database(Path(sys.argv[1] + ".home"))), peak(), time.perf_counter()
library.adopt(sys.argv[1], reading.ReadOptions())
print(time.perf_counter() - began, peak() - before, library.mine()[0].size)
"""


def write(path, rows):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row[:1])  # With clues it would pass the limit on unpacked size.
        book.save(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps([{"word": word, "clue": clue} for word, clue in rows]))
    else:
        path.write_text(
            "\n".join(",".join(row) if path.suffix == ".csv" else row[0] for row in rows), "utf-8"
        )


def measure(folder, suffix, size):
    words = built_in("all").words()[:60_000]
    path = Path(folder, f"{size}{suffix}")
    write(path, [(f"{words[n % 60_000]}é{'abcdefghij'[n // 60_000]}", "clue") for n in range(size)])
    seconds, memory, count = subprocess.check_output([sys.executable, "-c", IMPORT, path]).split()
    assert int(count) == size
    return float(seconds), float(memory)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".txt", ".csv", ".json", ".xlsx"):
            small, large = measure(folder, suffix, 60_000), measure(folder, suffix, 600_000)
            print(
                f"{suffix}: {small[0]:.1f} s and {large[0]:.1f} s ({large[0] / small[0]:.1f} x), "
                f"{small[1]:.0f} MB and {large[1]:.0f} MB ({large[1] / small[1]:.1f} x)"
            )
