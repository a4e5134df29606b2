import pytest

import brute_force


@pytest.mark.parametrize("first", range(0, 180, 45))
def test_the_result_brackets_the_exact_answer(first):
    for seed in range(first, first + 45):
        brute_force.check(seed)
