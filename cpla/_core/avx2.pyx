"""The extensions, built with the avx2 flags in setup.py."""

include "training.pxi"
