"""Student's t for a 95% interval. It is worked out here because a browser has no SciPy."""

from functools import cache
from math import atan, cos, pi, sin, sqrt

from hexstead.lab.measure.estimates import Z

_MANY = 200  # degrees of freedom, from which the expansion is right to eleven places


@cache
def critical_t(freedom: int) -> float:
    """The distance from 0 within which the variable lies 95% of the time."""
    if freedom >= _MANY:
        terms = (  # Cornish and Fisher's, by powers of 1 / freedom
            (Z**3 + Z) / 4,
            (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
            (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
            (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
        )
        return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
    low, high = Z, 13.0
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if _within(middle, freedom) < 0.95 else (low, middle)
    return middle


def _within(distance: float, freedom: int) -> float:
    """The chance of lying that near to 0, which for whole degrees of freedom is a finite sum."""
    angle, is_odd = atan(distance / sqrt(freedom)), freedom % 2
    total, term = 0.0, cos(angle) ** is_odd
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if is_odd else sin(angle) * total
