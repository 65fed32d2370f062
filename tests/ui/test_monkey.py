import pytest

from tests.reliability.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_actions_break_nothing(seed, launch, tmp_path):
    monkey = Monkey(tmp_path, seed)
    try:
        assert monkey.run(250) == []
    finally:
        monkey.close()
    assert monkey.checks > 5
