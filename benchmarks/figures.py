"""What every part shares: timing, and figures in words."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
Row = Sequence[str]
Size = Callable[[int], int]
"""From the usual number of games or runs, the number to use this time."""


class Failure(Exception):
    """Something that must never happen did, so there is no figure to give."""


def timed(work: Callable[[], T], clock: Callable[[], float] = time.process_time) -> tuple[T, float]:
    began = clock()
    return work(), clock() - began


def wall_time(work: Callable[[], object]) -> float:
    return timed(work, time.perf_counter)[1]


def ms(seconds: float) -> str:
    places = 2 if seconds < 0.001 else 1 if seconds < 0.01 else 0
    return f"{1000 * seconds:,.{places}f} ms"


def median_ms(seconds: Sequence[float]) -> str:
    return ms(statistics.median(seconds))


def percentile_99(seconds: Sequence[float]) -> float:
    return sorted(seconds)[len(seconds) * 99 // 100]


def mean(samples: Sequence[float], places: int = 1) -> str:
    """With its 95% margin."""
    margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.fmean(samples):.{places}f} ± {margin:.{places}f}"


def per_cent(samples: Sequence[float]) -> str:
    """Of samples from 0 to 1. Where all agree, the usual margin would claim certainty."""
    if set(samples) in ({0}, {1}):
        return f"{'all' if samples[0] else 'none'} of {len(samples):,}"
    return f"{mean([100 * sample for sample in samples])}% of {len(samples):,}"
