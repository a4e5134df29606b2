"""What the columns mean: ids, the label, categories and missing values."""

import io
import pickle
import unicodedata

import numpy as np
import pandas as pd
import pytest

from cpla import read_data
from cpla.messages import Message


def read(text, **options):
    return read_data(io.StringIO(text), **options)


def table(header=True, **columns):
    return pd.DataFrame(columns).to_csv(index=False, header=header)


def cures(text, **options):
    """The options that a refusal quotes with a value. Each must settle the matter."""
    with pytest.raises(ValueError) as refusal:  # noqa: PT011
        read(text, **options)
    keywords = []
    refusal.value.args[0].worded(spell=lambda keyword: keywords.append(keyword) or "")
    found = [(keyword.name, keyword.value) for keyword in keywords if keyword.value is not None]
    for name, value in found:
        read(text, **options | {name: value})
    return found


RNG = np.random.default_rng(0)
A, B = RNG.normal(size=(2, 60)).round(4)
BITS = RNG.integers(2, size=(6, 60))
Y = BITS[0]
CODES = RNG.permutation(10**6)[:60] + 10**5


@pytest.mark.parametrize(
    "name", ["User ID", "PassengerId", "No", "index", "编号", "序号", "rownames", "customer_id", "userid"]
)
@pytest.mark.parametrize("ids", [np.arange(60) + 1, CODES], ids=["counter", "codes"])
def test_a_named_id_is_left_out(name, ids):
    data = read(table(**{name: ids}, a=A, b=B, kind=Y))
    assert data.feature_names == ("a", "b")
    assert f"Left out column 1 ({name!r}), which identifies the rows." in data.notes


@pytest.mark.parametrize("header", [True, False])
def test_a_counter_is_left_out_wherever_it_is(header):
    assert read(table(header, k=range(60), a=A, b=B, kind=Y)).feature_columns == (1, 2)
    assert read(table(header, a=A, k=range(1, 61), b=B, kind=Y)).feature_columns == (0, 2)
    assert read(table(header, a=A, b=B, kind=Y, k=range(60))).feature_columns == (0, 1)


def test_an_id_that_could_be_a_feature_is_refused():
    for ids in (CODES, RNG.permutation(60), np.arange(60) + 101, np.arange(60) * 3):
        assert cures(table(False, k=ids, a=A, kind=Y)) == [("drop", [0]), ("columns", ["0-1"])]
    assert cures(table(a=A, patient_id=np.arange(60) // 2, b=B, kind=Y), drop="b")[0] == ("drop", ["b", "patient_id"])


@pytest.mark.parametrize("column", [{"salary": CODES}, {"index": A}, {"paid": CODES}, {"type_id": BITS[1] + BITS[2]}])
def test_a_feature_is_not_taken_for_an_id(column):
    assert read(table(**column, b=B, label=Y)).n_features == 2


def test_small_counting_features_stay():
    assert read(table(False, x=range(1, 61), kind=Y)).n_features == 1
    assert read(table(x1=range(1, 7), x2=[2, 1, 2, 5, 6, 5], y=Y[:6])).n_features == 2


@pytest.mark.parametrize(
    ("text", "label", "rival"),
    [
        (table(survived=Y, age=A, smoker=BITS[1]), 0, "smoker"),
        (table(member=BITS[1], age=A, bought=Y), 2, "member"),
        ("1,1,0,1\n1,1,1,0\n0,0,1,1\n0,0,0,0\n", 3, 0),
    ],
)
def test_the_note_names_the_rival_label(text, label, rival):
    data = read(text)
    assert data.label_column == label
    assert any(f"instead, say label={rival!r}" in note for note in data.notes)


def test_equally_good_labels_are_refused():
    text = table(bought=Y, member=BITS[1], age=A, spend=B)
    assert sorted(cures(text, columns=["age", "spend"])) == cures(text) == [("label", "bought"), ("label", "member")]
    assert cures(table(False, **dict(zip("abcdef", BITS, strict=True)))) == [("label", 5), ("label", 0)]
    assert cures(table(**{"class": BITS[1] + BITS[2]}, age=A, survived=Y)) == [
        ("label", "class"),
        ("label", "survived"),
    ]


def test_a_first_column_that_stands_out_is_the_label():
    grades = {name: RNG.integers(5, size=60) for name in "abcd"}
    assert read(table(False, side=np.array(["L", "R"])[Y], **grades)).label_column == 0


def test_measurements_are_not_classes():
    with pytest.raises(ValueError, match="no label column"):
        read(table(False, cylinders=4 + 2 * BITS[1] + 2 * BITS[2], a=A, miles=B))


def test_a_label_of_many_values_is_found():
    assert len(set(read(table(False, a=RNG.normal(size=1200), kind=np.arange(1200) % 300)).y)) == 300


def test_a_label_of_one_value_is_refused_where_another_would_serve():
    text = table(False, kind=2 * Y - 1, constant=0, a=A)
    assert cures(text, label=1) == [("label", 0)]
    assert "The label is column 1, since label=0 counts from 0." in read(text, label=0).notes


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(
    "notes", [[f"seen on day {k}" for k in range(60)], ["check, twice", "", "", "late"] + [""] * 56]
)
def test_a_column_of_notes_after_the_class(header, notes):
    data = read(table(header, a=A, b=B, pet=np.array(["cat", "dog"])[Y], words=notes))
    assert (data.label_column, data.X.tolist()) == (2, np.column_stack([A, B]).tolist())


def test_a_cell_may_hold_line_breaks():
    text = table(a=A, notes=[f'one,\n"two"\n\n{k}' for k in range(60)], label=Y)
    assert read(text).X[:, 0].tolist() == A.tolist()
    with pytest.raises(ValueError, match="line 242, column 1"):
        read(text + "x,words,1\n")


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (["1.1", "1.10"], ["1.1", "1.10"]),
        (["9007199254740993", "9007199254740992"], [2**53 + 1, 2**53]),
        (["1" + "0" * 30, "1" + "0" * 29 + "1"], [10**30, 10**30 + 1]),
        (["1", "1.0", "+1", "'1'"], [1] * 4),
        ([unicodedata.normalize(form, "é") for form in ("NFC", "NFD")], ["é", "é"]),
    ],
)
def test_labels_merge_only_if_they_are_the_same(cells, labels):
    assert read("a,label\n" + "".join(f"0.5,{cell}\n" for cell in cells)).y.tolist() == labels


def test_labels_that_differ_in_case_are_refused():
    with pytest.raises(ValueError, match=r"line 3, .*'Cat' and 'cat' differ only in letter case"):
        read("a,label\n1,cat\n2,Cat\n3,dog\n")


def test_large_integers_are_refused_as_features():
    text = "a,label\n1e20,0\n9007199254740992,1\n"
    assert read(text).X.tolist() == [[1e20], [2**53]]
    with pytest.raises(ValueError, match=r"line 4, column 1 \('a'\): '-9007199254740993' is an integer beyond 2⁵³"):
        read(text + "-9007199254740993,0\n")


COLOURS = np.array(["red", "green", "blue"])[BITS[1] + BITS[2]]


def test_categories_are_what_get_dummies_gives():
    frame = pd.DataFrame({"colour": COLOURS, "a": A, "doors": np.array(["2", "4", "more"])[BITS[3] + BITS[4]]})
    data = read(table(**frame, name=[f"Ann {k}" for k in range(60)], day="2024-01-31", label=Y))
    expected = pd.get_dummies(frame, prefix_sep="=", dtype=float)
    assert data.X.tolist() == expected[list(data.feature_names)].to_numpy().tolist()
    assert data.n_features == 7
    assert all(isinstance(note, Message) for note in pickle.loads(pickle.dumps(data)).notes)


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("separator", ",;\t ")
def test_a_table_of_words_alone(header, separator):
    text = table(header, colour=COLOURS, shape=np.array(["flat", "bell"])[BITS[3]], eat=np.array(["e", "p"])[Y])
    data = read(text.replace(",", separator))
    assert (data.X.shape, data.label_column) == ((60, 5), 2)
    assert data.feature_names[0] == ("colour=blue" if header else "column 1=blue")


def test_words_alone_under_a_title():
    text = table(colour=COLOURS, shape=["1 big, 2", "bell"] * 30, eat=np.array(["e", "p"])[Y])
    assert read("Survey of 2024,,\n,,\n" + text).feature_names == read(text).feature_names


def test_categories_that_look_alike():
    data = read(table(town=["São Paulo", "São\xa0Paulo", "Ｒｏｍｅ", "Rome", "ROME", "Rome"], label=Y[:6]))
    assert data.feature_names == ("town=ROME", "town=Rome", "town=São Paulo")
    assert "'ROME' and 'Rome' in column 1 ('town') are two categories, though they look alike." in data.notes


def test_a_short_row_of_words_is_not_prose():
    with pytest.raises(ValueError, match="line 62, column 3"):
        read(table(colour=COLOURS, shape="flat", label=Y) + "pink,bell\n")


def test_a_stray_word_is_an_error_unless_categories_are_asked_for():
    text = table(size=[*(BITS[1] + BITS[2])[:59], "tiny"], a=A, label=Y)
    assert cures(text) == [("drop", ["size"]), ("categorical", ["size"])]
    assert read(text, categorical="size").feature_names == ("size=0", "size=1", "size=2", "size=tiny", "a")
    with pytest.raises(ValueError, match=r"line 2, column 1 .*'0%' is not a number"):
        read(table(share=[f"{k}%" for k in range(60)], a=A, label=Y))


def test_limits_on_categories_and_classes():
    assert cures(table(town=[f"t{k}" for k in range(1001)] * 3, a=0.5, label=[0, 1, 1] * 1001)) == [("drop", ["town"])]
    with pytest.raises(ValueError, match="limit of 65,536 classes"):
        read(table(a=0.5, label=range(65_537)))
    with pytest.raises(ValueError, match="limit of 536,870,912"):
        read("a,b,c,d,e,f,label\n" + "".join(f"t{k}," * 6 + "1\n" for k in range(1000)) * 90)


def test_drop_and_ranges():
    text = table(a=A, b=B, c=A, d=B, label=Y)
    assert read(text, drop=["b", 3]).feature_names == ("a", "c")
    assert read(text, drop="1-3").feature_names == ("a",)
    assert read(text, columns=["2-3", "a"]).feature_names == ("c", "d", "a")
    assert read(text, columns=range(4), drop=1).feature_names == ("a", "c", "d")
    with pytest.raises(ValueError, match="positions run from 0 to 4"):
        read(text, columns="0-999999999")


GAPS = "a,colour,label\n1,red,0\n?,red,0\n4,,1\n7,blue,1\n0,red,0\n"


def test_missing_values_are_dropped_or_filled_only_when_asked():
    assert cures(GAPS) == [("missing", "drop"), ("missing", "mean")]
    with pytest.raises(ValueError, match=r"line 3, column 1 .*2 of 5 rows"):
        read(GAPS)
    dropped = read(GAPS, missing="drop")
    assert (dropped.X.tolist(), dropped.y.tolist()) == ([[1, 0, 1], [7, 1, 0], [0, 0, 1]], [0, 1, 0])
    assert dropped.kept_rows.tolist() == [True, False, False, True, True]
    assert read(GAPS, missing="mean").X[1:3].tolist() == [[3, 0, 1], [4, 0.25, 0.75]]
    assert cures(GAPS + "1,red,\n", missing="mean") == [("missing", "drop")]


def test_rows_of_other_classes_play_no_part():
    data = read(GAPS + "90,pink,2\n", classes=[0, 1], missing="mean")
    assert data.X.tolist() == read(GAPS, missing="mean").X.tolist()


def test_one_message_names_every_doubt():
    with pytest.raises(ValueError, match=r"drop=\[0\].*Also, line 1, column 2.*missing='drop'"):
        read(table(False, k=CODES, a=[None, *A[1:]], kind=Y))


def test_held_out_rows_do_not_leak_into_the_fill():
    a = np.where(BITS[1] & BITS[2], np.nan, A)
    data = read(table(a=a, b=B, label=Y), missing="mean")
    train, test = data.hold_out(0.25, rng=0)
    mean = np.nanmean(a[train.kept_rows])
    assert mean != pytest.approx(np.nanmean(a))
    for part in (train, test):
        assert part.X[:, 0] == pytest.approx(np.nan_to_num(a, nan=mean)[part.kept_rows])
    assert train.encoding.means[0] == pytest.approx(mean)
    assert (train.kept_rows ^ test.kept_rows).all()
    assert len(test.y) == 15
    assert np.bincount(test.y) == pytest.approx(np.bincount(Y) / 4, abs=1)
    assert data.hold_out(0.25, rng=0)[1].X.tolist() == test.X.tolist()


@pytest.mark.parametrize(
    ("name", "options", "shape"),
    [
        ("german.csv", {}, (1000, 61)),
        ("letterdata.csv", {}, (20000, 16)),
        ("ex6data1.mat", {}, (51, 2)),
        ("watermelon_gbk.csv", {"encoding": "gb18030"}, (17, 19)),
        ("breast-cancer-wisconsin.data", {"drop": 0, "missing": "drop"}, (683, 9)),
    ],
)
def test_real_files(data_dir, name, options, shape):
    assert read_data(data_dir / name, **options).X.shape == shape
