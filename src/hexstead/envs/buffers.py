"""Typed ways into bytes that NumPy shares. Compiled modules get pointers, from buffers.pxd."""


def shorts(data: bytearray, first: int) -> memoryview:
    return memoryview(data).cast("h")[first:]


def flags(data: bytearray, first: int) -> memoryview:
    return memoryview(data)[first:]


def longs(data: bytearray) -> memoryview:
    return memoryview(data).cast("q")
