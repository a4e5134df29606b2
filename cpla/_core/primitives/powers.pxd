# The exponential and the power in the kernel functions, with the same bits on every machine.

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcpy


cdef inline double exp_of_negative(double x) noexcept nogil:
    """exp(−x) for x ≥ 0, within 2 ulps, and 0 below 1e-307. Unlike libm's, it vectorises and is the same everywhere."""
    # −x = k·ln 2 + r with |r| ≤ ½ ln 2. Adding 1.5·2⁵² rounds to a whole number and leaves k in the low bits.
    cdef double clipped = min(x, 708.0)
    cdef double shifted = 6755399441055744.0 - clipped * 1.4426950408889634
    cdef double k = shifted - 6755399441055744.0
    cdef double r = (-clipped - k * 0.6931471803691238) - k * 1.9082149292705877e-10
    cdef double power, series = 1.0 / 6227020800.0
    cdef uint64_t bits
    series = ((series * r + 1.0 / 479001600) * r + 1.0 / 39916800) * r + 1.0 / 3628800
    series = (((series * r + 1.0 / 362880) * r + 1.0 / 40320) * r + 1.0 / 5040) * r + 1.0 / 720
    series = (((((series * r + 1.0 / 120) * r + 1.0 / 24) * r + 1.0 / 6) * r + 0.5) * r + 1) * r + 1
    memcpy(&bits, &shifted, 8)
    bits = (bits + 1023) << 52
    memcpy(&power, &bits, 8)
    return series * power if x < 708 else 0.0


cdef inline double whole_power(double base, int64_t exponent) noexcept nogil:
    cdef double power = 1
    while True:
        if exponent & 1:
            power *= base
        exponent >>= 1
        if not exponent:
            return power
        base *= base
