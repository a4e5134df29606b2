"""The kernels, built with the avx2 flags in setup.py."""

include "kernels.pxi"
