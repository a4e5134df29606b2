"""Drives the compiled walk over a `Problem`, and decides when it ends."""
