"""Trains on more than 2³¹ elements: python -m stress.huge. Unwritten zeros take no memory."""

import numpy as np

import cpla

ROWS, FEATURES = 2**21 + 5, 1024

if __name__ == "__main__":
    X, y = np.zeros((ROWS, FEATURES), np.float32), np.full(ROWS, -1)
    # Only the rows past element 2³¹ say anything, so an index that wrapped would train on zeros.
    tail = np.random.default_rng(0).standard_normal((4, FEATURES))
    X[-4:], y[-4:] = tail, [1, -1, 1, -1]
    for train in (cpla.pla, cpla.pocket):
        small, fit = (train(X[first:], y[first:], order="cyclic", record=True) for first in (-24, 0))
        assert fit.converged, fit
        assert fit.w.tolist() == small.w.tolist() == fit.trace.weights_at(fit.updates).tolist()
        assert (fit.predict(X) == y).all()
    X[-1, -1] = np.nan
    try:
        cpla.pla(X, y)
    except ValueError as error:
        assert f"row {ROWS - 1}, column {FEATURES - 1}" in str(error), error  # noqa: PT017
    else:
        raise AssertionError("the NaN went unseen")
    print(f"{X.size:,} elements trained correctly")
