from cpython.bytearray cimport PyByteArray_AS_STRING

cdef inline short* shorts(bytearray data, Py_ssize_t first) noexcept:
    return <short*>PyByteArray_AS_STRING(data) + first

cdef inline char* flags(bytearray data, Py_ssize_t first) noexcept:
    return PyByteArray_AS_STRING(data) + first

cdef inline long long* longs(bytearray data) noexcept:
    return <long long*>PyByteArray_AS_STRING(data)
