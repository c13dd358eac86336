"""A quick few of the generated lists. tests/benchmarks/generated_lists.py reads 10,000."""

from tests.importing.generated.composing import compose
from tests.importing.generated.judging import judge

ONCE_SILENT = (
    *(8000433, 8001700, 8003910, 8004042, 8005759, 8007189, 8008044, 8009820),
    *(9000344, 9002236, 9003924, 9005353, 9005634, 9005679, 9006411, 9006850, 9008335, 9008911),
)


def test_generated_lists_are_read_right_or_doubted(tmp_path):
    cases = {seed: compose(seed) for seed in (*range(200), *ONCE_SILENT)}
    verdicts = {seed: judge(case, tmp_path) for seed, case in cases.items()}
    wrong = [seed for seed, verdict in verdicts.items() if not verdict.right]
    assert [seed for seed in wrong if cases[seed].shape == "plain" or not verdicts[seed].doubted] == []
    assert {seed: verdict.lost for seed, verdict in verdicts.items() if verdict.lost} == {}
    right = [verdict for verdict in verdicts.values() if verdict.right]
    assert len(right) > 0.9 * len(cases)
    assert sum(verdict.doubted for verdict in right) <= len(right) / 10
