import pytest
from parlour_pig.game import GAME

from compendium.testing import cases, check


@pytest.mark.parametrize("case", cases(GAME), ids=str)
def test_pig_conforms(case):
    check(case)
