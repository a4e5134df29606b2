"""Arithmetic with no rounding, for the questions that floating point cannot settle."""
