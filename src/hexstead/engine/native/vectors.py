"""Arithmetic on runs of small integers. Compiled modules get the inline C twins in vectors.pxd."""

from array import array
from hashlib import blake2b
from operator import mul


def _digest(salt: int, data: bytes) -> int:
    """Not by `hash`, whose 32 bits in a browser would take one state for another."""
    return int.from_bytes(blake2b(salt.to_bytes(8) + data, digest_size=8).digest())


def digest_cells(salt: int, cells: list[int], first: int, count: int) -> int:
    """A key for some cells. The twins give different keys, so only equality may matter."""
    return _digest(salt, array("h", cells[first : first + count]).tobytes())


def digest_words(salt: int, words: list[int], count: int) -> int:
    return _digest(salt, array("Q", words[:count]).tobytes())


def multiply(
    weights: list[int], first: int, inputs: list[int], count: int, sums: list[int], rows: int
) -> None:
    """A matrix, whose rows come in fours from `first` on, times `count` inputs."""
    for row in range(rows):
        start = first + row * count
        sums[row] = sum(map(mul, weights[start : start + count], inputs))


def cell_bytes(cells: list[int], count: int) -> bytes:
    return array("h", cells[:count]).tobytes()


def whole(number: float) -> int:
    """Rounded towards zero."""
    return int(number)


def blanks(count: int) -> list[float]:
    """What stands in for a C array of doubles."""
    return [0.0] * count
