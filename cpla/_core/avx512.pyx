"""The kernels, built with the avx512 flags in setup.py."""

include "kernels.pxi"
