"""The hyperplane with the fewest training errors, and a proof of how few there can be.

`solver.py` runs the parts in turn. `search.py` finds good weights, and `margin.py` moves them away from the rows.
`regions.py` (with `flats.py`) and `witnesses.py` prove lower bounds. `work.py` says how much work each part gets.
"""

from .function import fewest_errors

__all__ = ["fewest_errors"]
