"""The coach against the usual solver, on all of words.txt: python -m tests.benchmarks.coach [LENGTH...]"""

import sys
import time
from collections import Counter, defaultdict

from hangman_gui.bundled import bundled
from hangman_gui.engine import STANDARD, Coach


def most_common_letter(words, progress, guessed):
    counts = Counter(letter for word in words for letter in set(word) if letter not in guessed)
    return min(counts, key=lambda letter: (-counts[letter], letter))


def losses(choose, words, progress, guessed="", left=STANDARD.guesses):
    """Plays all the words at once: those that look alike so far get the same letter."""
    if "*" not in progress:
        return 0
    if left <= 0:
        return len(words)
    letter = choose(words, progress, guessed)
    guessed += letter
    families = defaultdict(list)
    for word in words:
        families["".join(each if each in guessed else "*" for each in word)].append(word)
    cost = 2 if letter in "aeiou" else 1
    return sum(
        losses(choose, family, shown, guessed, left - cost * (shown == progress))
        for shown, family in families.items()
    )


def main():
    words = bundled("words.txt").read_text(encoding="utf-8").split()
    coach = Coach(words, STANDARD)
    seconds, open_seconds = [], []

    def coached(fitting, progress, guessed):
        start = time.perf_counter()
        letter = coach.suggest(progress, guessed)
        seconds.append(time.perf_counter() - start)
        if len(fitting) > 1:
            open_seconds.append(seconds[-1])
        return letter

    totals = Counter()
    print("length  words  baseline  coach  fewer")
    for length in list(map(int, sys.argv[1:])) or sorted({len(word) for word in words}):
        group = [word for word in words if len(word) == length]
        baseline, ours = (losses(choose, group, "*" * length) for choose in (most_common_letter, coached))
        totals.update(words=len(group), baseline=baseline, ours=ours)
        if baseline or ours:
            print(f"{length:6} {len(group):6} {baseline:9} {ours:6} {1 - ours / max(1, baseline):6.1%}")
    fewer = 1 - totals["ours"] / max(1, totals["baseline"])
    print(f"   all {totals['words']:6} {totals['baseline']:9} {totals['ours']:6} {fewer:6.1%}")
    for name, times in (("positions", seconds), ("with 2 or more words fitting", open_seconds)):
        times.sort()
        print(f"{len(times)} {name}: 99% within {times[len(times) * 99 // 100] * 1000:.0f} ms, ", end="")
        print(f"slowest {times[-1] * 1000:.0f} ms")


if __name__ == "__main__":
    main()
