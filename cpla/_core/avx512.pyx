"""The extensions, built with the avx512 flags in setup.py."""

include "training.pxi"
