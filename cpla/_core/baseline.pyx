"""The kernels, built with the baseline flags in setup.py."""

include "kernels.pxi"
