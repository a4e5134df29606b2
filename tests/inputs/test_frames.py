"""DataFrames as features, and the encoding that says how."""

import json
import pickle
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

import cpla
from cpla._inputs.encoding import Encoding
from cpla._inputs.frames import is_frame, read_frame

PETS = pd.DataFrame({"colour": ["red", "blue", "red", "green"], "age": [1, 2, 3, 4], "tame": [True, False] * 2})


@pytest.mark.parametrize("convert", [lambda frame: frame, pd.DataFrame.convert_dtypes, lambda f: f.astype(object)])
def test_mixed_columns_give_the_same_numbers_as_pandas(convert):
    rng = np.random.default_rng(0)
    frame = pd.get_dummies(pd.DataFrame({"a": rng.integers(9, size=9000), "b": rng.choice(list("pqrstuvw"), 9000)}))
    frame["c"], frame["d"] = rng.normal(size=9000), np.uint64(2**53)
    matrix, names, encoding = read_frame(convert(frame))
    assert np.array_equal(matrix, frame.to_numpy(float))
    assert (matrix.flags.c_contiguous, matrix.dtype, names, encoding) == (True, float, tuple(frame), None)


def test_float32_stays_and_rows_are_not_copied():
    rows = np.ones((3, 2), np.float32)
    matrix, names, _ = read_frame(pd.DataFrame(rows, copy=False))
    assert (np.shares_memory(matrix, rows), names) == (True, None)
    assert read_frame(pd.DataFrame(rows))[0].dtype == np.float32
    assert (is_frame(PETS), is_frame(rows), is_frame(PETS.age)) == (True, False, False)


def test_other_kinds_of_number():
    frame = pd.DataFrame({"a": [Decimal("1.5"), 2], "b": pd.arrays.SparseArray([0, 3])})
    assert read_frame(frame)[0].tolist() == [[1.5, 0], [2, 3]]


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_categories_are_what_get_dummies_gives(dtype):
    matrix, names, _ = read_frame(PETS.astype({"colour": dtype}))
    assert names == ("colour=blue", "colour=green", "colour=red", "age", "tame")
    assert matrix.tolist() == pd.get_dummies(PETS, prefix_sep="=")[list(names)].to_numpy(float).tolist()


def test_polars_agrees_with_pandas():
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame(PETS.to_dict("list"))
    for same in (frame, frame.cast({"colour": polars.Categorical})):
        assert read_frame(same)[0].tolist() == read_frame(PETS)[0].tolist()
    with pytest.raises(ValueError, match=r"missing value .* row 1, column 0"):
        read_frame(polars.DataFrame({"a": [1, None]}))


def test_an_encoding_is_applied_by_name():
    matrix, names, encoding = read_frame(PETS)
    new = pd.DataFrame({"tame": [True, True], "extra": 0, "age": [7, 8], "colour": ["pink", "green"]})
    with pytest.warns(UserWarning, match="never had 'pink' in 'colour'"):
        assert read_frame(new, encoding)[0].tolist() == [[0, 0, 0, 7, 1], [0, 1, 0, 8, 1]]
    assert np.array_equal(read_frame(pd.DataFrame(matrix, columns=names), encoding)[0], matrix)
    with pytest.raises(ValueError, match="lacks 'age'"):
        read_frame(new.drop(columns="age"), encoding)


def test_training_means_fill_missing_values():
    encoding = replace(read_frame(PETS)[2], means=(0.25, 0.25, 0.5, 2.5, 0.5), fills_missing=True)
    new = pd.DataFrame({"colour": [None, "red"], "age": [1, np.nan], "tame": True})
    assert read_frame(new, encoding)[0].tolist() == [[0.25, 0.25, 0.5, 1, 1], [0, 0, 1, 2.5, 1]]


def test_free_text_is_left_out():
    with pytest.warns(UserWarning, match="Left out 'name'"):
        assert read_frame(PETS.assign(name=["Ann", "Bo", "Cy", "Di"]))[1] == read_frame(PETS)[1]


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ([1, 2, np.nan, 4], "missing value"),
        (pd.array([1, 2, None, 4], "Int64"), "missing value"),
        (["a", "b", None, "a"], "missing value"),
        ([1, 2, 2**53 + 1, 4], "beyond 2⁵³"),
        (pd.array([1, 2, -(2**53) - 1, 4], "Int64"), "beyond 2⁵³"),
        ([1, 2, 10**400, 4], "beyond 2⁵³"),
        (["1", "2", "?", "4"], r"the text '\?'"),
        ([1, 2, [3], 4], "a list"),
    ],
)
def test_a_bad_cell_is_named(column, message):
    column = pd.Series(column, dtype=object) if 10**400 in column else column
    with pytest.raises((ValueError, TypeError), match=rf"{message}.* at row 2, column 3 \('bad'\)"):
        read_frame(PETS.assign(bad=column))


def test_too_many_categories_are_refused():
    with pytest.raises(ValueError, match="1,001 categories in 'town'"):
        read_frame(pd.DataFrame({"town": [f"t{k}" for k in range(1001)] * 3}))


def test_an_encoding_survives_json_and_pickle():
    for encoding in (read_frame(PETS)[2], Encoding(first_index=0)):
        assert Encoding.from_json(json.loads(json.dumps(encoding.to_json())), 5) == encoding
        assert pickle.loads(pickle.dumps(encoding)) == encoding


@pytest.mark.parametrize(
    "damage",
    [
        {"width": 2},
        {"width": None},
        {"positions": [0, 1, 1]},
        {"positions": [0, 1, 2.0]},
        {"names": ["a"]},
        {"categories": [[0, ["a", "a", "b"]]]},
        {"categories": [[7, ["a", "b", "c"]]]},
        {"categories": 3},
        {"means": [float("nan")] * 5},
        {"fills_missing": True},
        {"label_position": 0},
        {"label_name": 3},
        {"first_index": 1},
    ],
)
def test_a_damaged_encoding_is_refused(damage):
    with pytest.raises((ValueError, TypeError)):
        Encoding.from_json(read_frame(PETS)[2].to_json() | damage, 5)


def test_a_model_of_numbers_learns_no_categories_when_it_predicts():
    rows = pd.DataFrame({"a": [1, 2, 3, 4], "b": [5, 5, 7, 7]})
    fit = cpla.pla(rows.to_numpy(), [0, 0, 1, 1])
    assert fit.decision_function(rows.astype({"b": "category"})).tolist() == fit.decision_function(rows).tolist()
    for text in (rows.assign(b="red"), PETS[["tame"]].replace({True: "yes", False: "no"})):
        with pytest.raises(TypeError, match="has the text"):
            fit.predict(text)
