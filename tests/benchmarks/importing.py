"""Reading and saving 600,000 words, on Linux: python -m tests.benchmarks.importing [OTHER_CHECKOUT]

Each time is given beside that for a tenth of the words, or else beside that of the other checkout.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from hangman_gui.words.shipped.catalogue import built_in

SIZE = 600_000
IMPORT = """
import gc
gc.disable()  # As both programs do.
import sys, time
from pathlib import Path
from hangman_gui.game.library import Library
from hangman_gui.storage.database import Database
from hangman_gui.importing import pipeline

def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024

library, before, began = Library(Database(Path(sys.argv[2]))), peak(), time.perf_counter()
library.adopt(sys.argv[1], pipeline.ReadOptions())
print(time.perf_counter() - began, peak() - before, library.mine()[0].size)
"""


def write(folder, suffix, size):
    words = built_in("all").words()[:60_000]
    rows = [(f"{words[n % 60_000]}é{'abcdefghij'[n // 60_000]}", "clue") for n in range(size)]
    path = Path(folder, f"{size}{suffix}")
    if suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row[:1])  # With clues it would pass the limit on unpacked size.
        book.save(path)
    elif suffix == ".json":
        path.write_text(json.dumps([{"word": word, "clue": clue} for word, clue in rows]))
    else:
        path.write_text("\n".join(",".join(row) if suffix == ".csv" else row[0] for row in rows), "utf-8")
    return path


def measure(path, checkout="."):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-B", "-c", IMPORT, path, home]
        seconds, memory, count = subprocess.check_output(command, cwd=checkout).split()
    assert int(count) == int(path.stem)
    return float(seconds), float(memory)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".txt", ".csv", ".json", ".xlsx"):
            path = write(folder, suffix, SIZE)
            base = measure(path, sys.argv[1]) if sys.argv[1:] else measure(write(folder, suffix, SIZE // 10))
            ours = measure(path)
            print(
                f"{suffix}: {base[0]:.1f} s and {ours[0]:.1f} s ({ours[0] / base[0]:.2f} x), "
                f"{base[1]:.0f} MB and {ours[1]:.0f} MB ({ours[1] / base[1]:.2f} x)"
            )
