"""The extensions, built with the baseline flags in setup.py."""

include "training.pxi"
