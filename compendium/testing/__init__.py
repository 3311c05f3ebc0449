"""The checks that every game passes, and tools for a game's own tests. This is public.

@pytest.mark.parametrize("case", cases(GAME), ids=str)
def test_conformance(case):
    check(case)
"""

from compendium.testing.conformance import Case, ConformanceError, cases, check, random_house
from compendium.testing.scenes import LoadedDice, company

__all__ = [
    "Case",
    "ConformanceError",
    "LoadedDice",
    "cases",
    "check",
    "company",
    "random_house",
]
