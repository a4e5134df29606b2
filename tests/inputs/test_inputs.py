"""Every form of good input gives one result, and bad input an error that names the cause and the place."""

import enum
import tracemalloc
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from cpla import datasets, dual, pla, pocket
from cpla._core import compiled
from cpla._inputs.matrix import as_matrix

X = np.array([[3.0, 3], [4, 3], [1, 1]])
Y = [1, 1, -1]


def spoilt(value, dtype=float):
    rows = X.astype(dtype)
    rows[2, 1] = value
    return rows


def unaligned(rows):
    return np.frombuffer(b"\0" + rows.tobytes(), offset=1).reshape(rows.shape)


def tampered(**arrays):
    matrix = sparse.csr_array(X)
    for name, values in arrays.items():
        getattr(matrix, name)[:] = values
    return matrix


@pytest.mark.parametrize(
    "form",
    [
        *(X.astype(dtype) for dtype in ("i1", "u8", "f2", "f4", ">f8", np.longdouble, object)),
        X.tolist(),
        [[Decimal(int(value)) for value in row] for row in X],
        np.asfortranarray(X),
        np.broadcast_to(X, X.shape),
        unaligned(X),
        np.ma.array(X),
        pd.DataFrame(X, columns=["a", "b"]),
        pd.DataFrame(X).astype("Int64"),
        *(sparse.coo_array(X).asformat(name) for name in ("csr", "csc", "coo", "lil", "dok", "dia", "bsr")),
    ],
)
def test_forms_of_the_same_numbers(form):
    fit = pla(form, Y)
    assert fit.w.tolist() == [-3, 1, 1]
    assert fit.predict(form).tolist() == Y


def test_unsorted_duplicate_and_64_bit_indices():
    parts = np.array([3.0, 1, 2, 3, 4, 1, 1]), np.array([1, 0, 0, 1, 0, 0, 1]), np.array([0, 3, 5, 7])
    matrix = sparse.csr_array(tuple(part.copy() for part in parts))
    assert matrix.indices.dtype == np.int64
    assert pla(matrix, Y).w.tolist() == [-3, 1, 1]
    assert matrix.indices.tolist() == parts[1].tolist()


def test_a_matrix_with_no_entries():
    assert pla(sparse.csr_array((3, 2)), [1, 1, 1]).w.tolist() == [1, 0, 0]


def test_memory_mapped_rows(tmp_path):
    np.save(tmp_path / "X.npy", X)
    assert pla(np.load(tmp_path / "X.npy", mmap_mode="r"), Y).w.tolist() == [-3, 1, 1]


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_float_rows_are_not_copied(dtype):
    rows, labels = datasets.separable(20_000, 50, noise=0.3, rng=0)
    rows = rows.astype(dtype)
    tracemalloc.start()
    pla(rows, labels, max_updates=10)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < rows.nbytes / 10


@pytest.mark.parametrize(
    ("rows", "error", "message"),
    [
        (spoilt(np.nan), ValueError, "NaN at row 2, column 1"),
        (spoilt(np.nan, np.float32), ValueError, "NaN at row 2, column 1"),
        (spoilt(-np.inf, np.float32), ValueError, "infinity at row 2, column 1"),
        (sparse.csr_array(spoilt(np.inf)), ValueError, "infinity at row 2, column 1"),
        (pd.DataFrame(spoilt(np.nan), columns=["a", "b"]), ValueError, r"row 2, column 1 \('b'\)"),
        (pd.DataFrame(spoilt(np.nan)).astype("Int64"), ValueError, "row 2, column 1"),
        (np.ma.masked_equal(spoilt(9), 9), ValueError, "masked.* row 2, column 1"),
        (spoilt(None, object), ValueError, "missing value at row 2, column 1"),
        (spoilt(1e200), ValueError, "row 2, column 1.*overflow"),
        (spoilt(10**400, object), ValueError, "beyond 2⁵³ at row 2, column 1"),
        (spoilt(2**53 + 1, np.int64), ValueError, "beyond 2⁵³ at row 2, column 1"),
        (spoilt(2**63 + 1, np.uint64), ValueError, "beyond 2⁵³ at row 2, column 1"),
        (sparse.csr_array(spoilt(-(2**53) - 1, np.int64)), ValueError, "beyond 2⁵³ at row 2, column 1"),
        ([[3.5, 3], [4, 3], [1, 2**53 + 1]], ValueError, "beyond 2⁵³ at row 2, column 1"),
        (list(np.ma.masked_equal(spoilt(9), 9)), ValueError, "masked.* row 2, column 1"),
        (X * 1e-200, ValueError, "underflow"),
        ([[3, 3], [4, 3], [1, "1"]], TypeError, "text '1' at row 2, column 1"),
        (X.astype(complex), TypeError, "complex"),
        (X.astype("datetime64[s]"), TypeError, "real numbers"),
        ([[3, 3], [4], [1, 1]], ValueError, "row 1 has 1 values, but row 0 has 2"),
        ([3, 4, 1], ValueError, "1-D"),
        (X[None], ValueError, "2-D"),
        ([], ValueError, "empty"),
        (X[:, :0], ValueError, "empty"),
        (None, TypeError, "table of numbers"),
        (X[:2], ValueError, "X has 2 rows, but y has 3"),
        (tampered(indices=[0, 1, 0, 1, 0, 7]), ValueError, "malformed"),
        (tampered(indices=[0, 1, 0, 1, 0, -1]), ValueError, "malformed"),
        (tampered(indptr=[0, 9, 4, 6]), ValueError, "malformed"),
        (sparse.csr_array((3, 10**12)), ValueError, "limits"),
    ],
)
@pytest.mark.parametrize("train", [pla, pocket, dual])
def test_bad_rows(train, rows, error, message):
    with pytest.raises(error, match=message):
        train(rows, Y)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (None, "missing"),
        ([1, np.nan, -1], "missing label .* row 1"),
        ([np.nan, 1, -1], "missing label .* row 0"),
        (["a", np.nan, "a"], "missing label .* row 1"),
        (["a", "b", None], "missing label .* row 2"),
        (pd.Series(["a", "b", pd.NA], dtype="string"), "missing label .* row 2"),
        ([0.1, 0.5, 0.7], r"0\.1, 0\.5, 0\.7.*positive="),
        (["yes", "Yes", "no"], "'Yes' and 'yes' differ only in letter case"),
        (["yes", "yes ", "no"], "differ only in letter case, spaces"),
        (["é", "e\u0301", "no"], "Unicode form"),
        ([1, "a", 2], "no order"),
        (list(np.ma.masked_equal([1, 9, -1], 9)), "masked.* row 1"),
        (["a"] * 3, "only one class"),
        ([[1, 2]] * 3, "1-D"),
        ([1, "a", 1], "no order"),
    ],
)
def test_bad_labels(labels, message):
    with pytest.raises((ValueError, TypeError), match=message):
        pla(X, labels)


@pytest.mark.parametrize(("label", "classes"), [(1, [-1, 1]), (-1, [-1, 1]), (0, [0, 1]), (True, [False, True])])
def test_one_class_with_a_plain_sign(label, classes):
    fit = pla(X, [label] * 3)
    assert (fit.classes.tolist(), fit.predict(X).tolist()) == (classes, [label] * 3)


def test_choosing_the_positive_class():
    assert pla(X, Y, positive=-1).classes.tolist() == [1, -1]
    assert pla(X, Y, positive=-1).w.tolist() == [3, -1, -1]
    fit = pla(X, ["a", "b", "c"], positive="c")
    assert (fit.classes.tolist(), fit.predict(X).tolist()) == ([False, True], [False, False, True])
    assert fit.error_rate(X, ["a", "c", "c"]) == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("train", "options", "message"),
    [
        (pla, {"order": "random"}, "'cyclic', 'shuffled'.*not 'random'"),
        (pla, {"tie": 0}, "'mistake', 'negative'"),
        (pla, {"max_iter": 5}, "unexpected keyword argument 'max_iter'"),
        (pla, {"eta": 0}, "eta must be from 1e-120"),
        (pla, {"eta": np.nan}, "eta must be"),
        (pla, {"x0": np.inf}, "x0 must be from"),
        (pla, {"max_updates": -1}, "from 0"),
        (pla, {"max_updates": 2.5}, "whole number"),
        (pla, {"max_updates": True}, "must be a number"),
        (pla, {"record": "yes"}, "True or False"),
        (pla, {"rng": "seed"}, "rng must be"),
        (pla, {"n_jobs": 0}, "n_jobs"),
        (pla, {"init": [1, 2]}, "3 entries"),
        (pla, {"init": [1, np.nan, 2]}, "nan at entry 1"),
        (pla, {"init": [1, 1, 1], "eta": 1e120, "x0": 1e120}, "overflow"),
        (pla, {"init": "ones"}, "'least_squares', 'warm', not 'ones'"),
        (pla, {"positive": 5}, "not among the labels, which are -1, 1"),
        (pla, {"order": "first_mistake", "max_epochs": 2}, "max_epochs needs an order that has epochs"),
        (pla, {"order": "random_mistake", "average": True}, "average needs"),
        (pla, {"kernel": "rbf"}, "unexpected keyword argument 'kernel'"),
        (pla, {"max_improvements": 3}, "max_improvements"),
        (pocket, {"streak": 3}, "streak needs"),
        (pocket, {"average": True, "order": "cyclic"}, "average"),
        (pocket, {"init": [0, 0, 0], "kernel": "rbf"}, "goes with kernel='linear'"),
        (dual, {"init": [0, 0, 0]}, "init"),
        (dual, {"gamma": 2}, "no effect"),
        (dual, {"kernel": "precomputed"}, "square"),
        (dual, {"kernel": "poly", "degree": 900}, "overflow"),
        (dual, {"kernel": lambda A, B: 1.0}, "shape"),
        (dual, {"kernel": lambda A, B: A @ B.T * np.nan}, "returned nan"),
    ],
)
def test_bad_options(train, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        train(X, Y, **options)


@pytest.mark.parametrize("options", [{}, {"kernel": "rbf"}, {"polynomial": 2, "standardize": True}])
def test_bad_rows_at_predict(options):
    frame = pd.DataFrame(X, columns=["a", "b"])
    fit = dual(frame, Y, **options)
    with pytest.raises(ValueError, match="3 features, but the model was trained on 2"):
        fit.predict([[1, 2, 3]])
    with pytest.raises(ValueError, match=r"another order.*column 0 is 'b'"):
        fit.predict(frame[["b", "a"]])
    for value in (np.nan, np.inf):
        with pytest.raises(ValueError, match="row 2, column 1"):
            fit.predict(spoilt(value))
    with pytest.raises(ValueError, match="label 7 at row 1"):
        fit.error_rate(X, [1, 7, 1])


def test_overflow_at_predict_is_an_error():
    with pytest.raises(ValueError, match="overflow"):
        pla(X, Y).predict([[1.7e308, 1.7e308]])


@pytest.mark.parametrize("scale", [2.0**-380, 2.0**380])
def test_extreme_scales_make_the_same_updates(scale):
    rows, labels = datasets.separable(200, 4, rng=0)
    assert pla(rows * scale, labels, x0=scale).w.tolist() == (pla(rows, labels).w * scale).tolist()


class Mail(str, enum.Enum):  # noqa: UP042
    HAM = "ham"
    SPAM = "spam"


@pytest.mark.parametrize("labels", [[Mail.SPAM, Mail.SPAM, Mail.HAM], pd.Series([(1, 2), (1, 2), (0, 5)])])
def test_labels_that_numpy_would_convert(labels):
    fit = pla(X, labels, positive=labels[0])
    assert fit.predict(X).tolist() == list(labels)
    assert (fit.w.tolist(), fit.error_rate(X, labels)) == (pla(X, labels).w.tolist(), 0)


def test_labels_given_to_a_one_against_the_rest_model():
    fit = pla(X, ["a", "b", "c"], positive="c")
    assert fit.error_rate(X, fit.predict(X).astype(object)) == 0
    with pytest.raises(ValueError, match="the positive one is"):
        fit.error_rate(X, [1, 2, 3])


def test_unnamed_columns_may_not_be_reordered_either():
    with pytest.raises(ValueError, match="another order"):
        pla(pd.DataFrame(X), Y).predict(pd.DataFrame(X)[[1, 0]])


@pytest.mark.parametrize(("size", "trouble"), [(1e100, "overflow"), (1e-110, "underflow")])
def test_eta_may_not_take_scores_out_of_range(size, trouble):
    with pytest.raises(ValueError, match=trouble):
        pla(X * size, Y, x0=size, eta=size)


def test_standardising_tiny_columns():
    rows = np.array([[1.0], [2.0], [3.0]])
    tiny, plain = (pla(rows * size, [1, -1, 1], polynomial=2, standardize=True) for size in (2.0**-240, 1))
    assert tiny.mapped_w.tolist() == plain.mapped_w.tolist()


def test_huge_integer_labels_in_a_list_stay_distinct():
    labels = [2**63, 2**63 + 1, -1]
    assert pla(X, labels).predict(X).tolist() == labels


def test_text_labels_are_not_scored_against_a_positive_number():
    fit = pla(X, [0, 1, 2], positive=2)
    with pytest.raises(ValueError, match="the positive one is"):
        fit.score(X, pd.Series(["0", "1", "2"]))
    assert fit.score(X[:2], np.array([0, 1], object)) == 1


def test_sparse_rows_are_read_as_scipy_reads_them_whatever_the_order_of_their_entries():
    rng, tidy = np.random.default_rng(0), 0
    for _ in range(400):
        starts = np.append(0, rng.integers(3, size=4).cumsum()).astype(np.int32)
        columns = rng.integers(5, size=starts[-1]).astype(np.int32)
        rows = sparse.csr_array((rng.random(len(columns)), columns, starts), shape=(4, 5))
        matrix = as_matrix(rows)
        assert np.array_equal(matrix.toarray(), rows.toarray())
        assert all((np.diff(row) > 0).all() for row in np.split(matrix.indices, matrix.indptr[1:-1]))
        assert compiled.is_canonical(starts, columns, 5) == (rows.has_canonical_format and rows.nnz > 0)
        tidy += rows.has_canonical_format
    assert 100 < tidy < 300
