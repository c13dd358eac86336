"""How generated lists are read back: python -m tests.benchmarks.generated_lists [COUNT [FIRST_SEED]]"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from tests.importing.generated.composing import compose
from tests.importing.generated.judging import judge

OUTCOMES = {
    (True, False): "right",
    (True, True): "right, doubted",
    (False, True): "wrong, doubted",
    (False, False): "wrong in silence",
}


def main(count=10_000, first=0):
    """Returns whether the three targets are met, and no text is lost."""
    counts, failed = defaultdict(Counter), []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            case = compose(seed)
            right, doubted, lost = judge(case, Path(folder))
            counts[case.shape][OUTCOMES[right, doubted]] += 1
            if lost or (not right and (case.shape == "plain" or not doubted)):
                failed.append(seed)
    total = sum(counts.values(), Counter())
    print(f"{'':18}", *(f"{outcome:>17}" for outcome in OUTCOMES.values()))
    for shape, outcomes in (*sorted(counts.items()), ("all", total)):
        print(f"{shape:18}", *(f"{outcomes[outcome]:17,}" for outcome in OUTCOMES.values()))
    print("Seeds that failed:", *failed or ["none"])
    return not failed and 9 * total["right, doubted"] <= total["right"]


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
