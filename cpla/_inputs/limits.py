"""Limits of size and magnitude that more than one module holds inputs to."""

MOST_ROWS = 2**32 - 1  # visiting orders are tables of 32-bit row numbers
MOST_FEATURES = 2**27  # one weight vector is then 1 GiB
MOST_CLASSES = 2**16
MOST_WEIGHTS = 2**28  # of all the classes together
LARGEST_DEGREE = 10**6  # of the poly kernel

# A score is at most features × updates × eta × value², which stays finite for any run that can be carried out.
LARGEST_VALUE = 1e120
SMALLEST_SCALE = 1e-120

UNLIMITED = 2**62  # a count that no run reaches, with room left to add to it
