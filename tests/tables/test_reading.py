"""Text tables as people save them."""

import io
import random

import numpy as np
import pandas as pd
import pytest

from cpla import read_data

X = [[1.5, -2.25], [0.125, 3.0], [-4.0, 1e-3], [7.75, 6.5]]
Y = [1, -1, -1, 1]
ROWS = "1.5,-2.25,1\n0.125,3,-1\n-4,1e-3,-1\n7.75,6.5,1\n"
NAMED = "a,b,outcome\n" + ROWS
GERMAN = ROWS.replace(",", ";").replace(".", ",")


def read(text, **options):
    return read_data(io.BytesIO(text.encode()), **options)


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    ("name", "shape", "classes"),
    [
        ("hw1_15_train.dat", (400, 4), 2),
        ("hw1_15_train_with_header.dat", (400, 4), 2),
        ("hw1_18_train.dat", (500, 4), 2),
        ("hw1_18_test.dat", (500, 4), 2),
        ("ntu2020_hw1_train.dat", (100, 10), 2),
        ("sonar.csv", (208, 60), 2),
        ("iris.data", (150, 4), 3),
        ("data_banknote_authentication.txt", (1372, 4), 2),
        ("heart_scale", (270, 13), 2),
        ("features.train", (7291, 2), 10),
        ("features.test", (2007, 2), 10),
        ("in.dta", (35, 2), 2),
        ("out.dta", (250, 2), 2),
    ],
)
def test_real_files_need_no_options(data_dir, name, shape, classes):
    data = read_data(data_dir / name)
    assert (data.X.shape, len(set(data.y))) == (shape, classes)
    if name != "heart_scale":
        lines = (data_dir / name).read_text().replace(",", " ").splitlines()
        rows = [line.split() for line in lines if line and not line[0].isalpha()]
        features = [row[1:] if name.startswith("features") else row[:-1] for row in rows]
        assert data.X.tolist() == [list(map(float, row)) for row in features]


SAME_ROWS = {
    "plain": ROWS,
    "header": NAMED,
    "spaces": NAMED.replace(",", " "),
    "aligned": each_line(ROWS, lambda line: "".join(f"{cell:>9}" for cell in line.split(","))),
    "spaces then a tab": each_line(ROWS, lambda line: line.replace(",", " ", 1).replace(",", "\t")),
    "tabs": NAMED.replace(",", "\t"),
    "semicolons": NAMED.replace(",", ";"),
    "decimal commas": GERMAN,
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "decimal commas and spaces": GERMAN.replace(";", " "),
    "decimal commas in quotes": each_line(GERMAN, lambda line: '"' + line.replace(";", '","') + '"'),
    "full-width commas": ROWS.replace(",", "，"),
    "space after the separator": NAMED.replace(",", ", "),
    "quotes": each_line(NAMED, lambda line: '"' + line.replace(",", '", "') + '"'),
    "trailing separators": NAMED.replace("\n", ",,\n") + ",,,,\n",
    "one trailing separator": NAMED.replace("3,-1", "3,-1,"),
    "leading empty column": each_line(NAMED, lambda line: "," + line),
    "windows": "\ufeff" + NAMED.replace("\n", "\r\n"),
    "old mac": NAMED.replace("\n", "\r"),
    "no last line end": ROWS.strip(),
    "blank rows": NAMED.replace("\n", "\n \n"),
    "title": "Homework 1\n\n" + ROWS,
    "title as wide as the rows": "My homework data\na b y\n" + ROWS.replace(",", " "),
    "padded titles": "Survey,,\nExported,2024,\n,,\n" + NAMED,
    "a time in the title": "Saved 12:30\n" + ROWS.replace(",", " "),
    "excel's hint": "sep=;\n" + GERMAN,
    "excel's hint with no header": "sep=|\n" + ROWS.replace(",", "|"),
    "single quotes": each_line(NAMED, lambda line: "'" + line.replace(",", "','") + "'"),
    "scikit-learn's sizes": "4,2,cat,dog\n" + ROWS,
    "group names": "size,,result\n" + NAMED,
    "wrapped name": '"a\n(cm)",b,outcome\n' + ROWS,
    "comments": "# made, by hand\n" + NAMED.replace("-4,", "% 9,9,1\n  # 8,8,1\n-4,"),
    "a credit between rows": ROWS.replace("-4,", "Source: the course page\n-4,"),
    "typographic minus": ROWS.replace("-2", "−2"),
    "years for names": "2019,2020,label\n" + ROWS,
    "pandas' numbers for names": "0,1,2\n" + ROWS,
    "labels with decimals": ROWS.replace("1\n", "1.000\n"),
    "arff": "@relation r\n@attribute a numeric\n@attribute b numeric\n@attribute c {1,-1}\n@data\n" + ROWS,
    "r's row names": '"a" "b" "c"\n' + "".join(f'"{k + 1}" {X[k][0]} {X[k][1]} {Y[k]}\n' for k in range(4)),
}


@pytest.mark.parametrize("text", SAME_ROWS.values(), ids=SAME_ROWS)
def test_every_layout_gives_the_same_numbers(text):
    data = read(text)
    assert data.X.tolist() == X
    assert data.y.tolist() == Y
    assert data.X.flags.c_contiguous
    assert data.y.dtype == np.int64


def test_tables_that_pandas_writes_come_back_exactly():
    choose, rng = random.Random(0).choice, np.random.default_rng(0)
    for _ in range(300):
        n, d = choose([6, 30, 700]), choose([2, 3, 7])
        features = (rng.normal(size=(n, d)) * choose([1, 1e-6, 1e4])).round(choose([8, 12]))
        labels = np.resize(choose([[0, 1], [-1, 1], ["a b", "c,d."], ["猫", "狗"], [True, False], [0.2, 0.7]]), n)
        frame = pd.DataFrame(features, columns=[f"f {k}" for k in range(d)])
        frame.insert(choose([0, d]), "kind", labels)
        separator, header = choose(",;\t "), choose([True, False])
        text = frame.to_csv(
            sep=separator,
            decimal="." if separator == "," else choose(".,"),
            header=header,
            index=header and separator != " " and choose([True, False]),
            lineterminator=choose(["\n", "\r\n"]),
        )
        data = read(text)
        assert data.X.tolist() == features.tolist(), text[:300]
        assert data.y.tolist() == labels.tolist(), text[:300]


def test_notes_say_what_was_inferred():
    data = read("Title\n\n;a;b;Label\n" + "".join(f"{k};{row}\n" for k, row in enumerate(GERMAN.split())) + "# end\n")
    assert data.notes == (
        "Cells are separated by semicolons, with decimal commas.",
        "Skipped the text above the table, down to line 1.",
        "The header is line 3.",
        "Skipped comments, from line 8 (1 in all).",
        "The label is column 4 ('Label'), going by its name.",
        "Left out column 1, which identifies the rows.",
    )
    assert (data.feature_names, data.label_name) == (("a", "b"), "Label")
    assert data.column_names == ("column 1", "a", "b", "Label")
    assert "4 rows, 2 features" in repr(data)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a,Class,b\n1,5,0\n2,6,1\n", 1),
        ("y,target,b\n1,5,0\n2,6,1\n", 1),
        ("y,x1,x2\n1,5,0\n2,6,1\n", 0),
        ("x,y,colour\n1,0,3\n2,1,4\n", 2),
        ("1,0.5,0\n-1,0.7,1\n", 2),
        ("1,0.5,0.1\n-1,0.7,0.2\n", 0),
        ("1,0.5,0\n-1,0.7,0\n", 0),
        ("0.5,0.1,1\n0.7,0.2,1\n", 2),
        ("0.5,M,0.1\n0.7,B,0.2\n0.8,B,0.3\n", 1),
        ("1,2,1\n3,4,1\n", 2),
        ("label a b\n1\t2\t1\n0\t4\t0\n", 0),
        ("class\tsepal length\tsepal width\n1 2 1\n0 4 0\n", 0),
        ("# of rooms,label,a\n1,1,1\n2,0,0\n", 1),
        ("# label a b\n1 5 0\n2 6 1\n", 0),
        ("标签,身高,体重\n好,5,0\n坏,6,1\n", 0),
    ],
)
def test_label_column_is_found(text, label):
    assert read(text).label_column == label


@pytest.mark.parametrize(
    "text", ["1,2,y\n3,4,n\n", "2,1,target\n3,4,decoy\n", "0,1,2\n3,4,1\n", "0,1,2\n3,4,1\n5,6,2\n"]
)
def test_a_first_row_that_resembles_a_header_is_kept(text):
    assert len(read(text).y) == text.count("\n")


def test_columns_and_classes_are_chosen():
    text = "name,a,b,kind\nAnn,1,,7\nBob,2,5,8\nCy,3,6,9\n"
    for label, columns in [("kind", ["a"]), (3, [1]), (-1, "A"), ("3", ["1"])]:
        data = read(text, label=label, columns=columns, classes=["7", 9.0])
        assert (data.X.tolist(), data.y.tolist(), data.feature_names) == ([[1], [3]], [7, 9], ("a",))
    assert "Kept the 2 rows of 3 that are labelled 7, 9." in data.notes


@pytest.mark.parametrize("name", ["", "Unnamed: 0", "Id", "#"])
def test_an_index_column_is_not_a_feature(name):
    data = read(f"{name},a,kind\n0,1.5,1\n1,2.5,0\n")
    assert (data.feature_names, data.X.tolist()) == (("a",), [[1.5], [2.5]])


def test_true_and_false_are_features_and_labels():
    data = read("a,b,label\nTRUE,1,false\nFalse,2,true\n")
    assert data.X.tolist() == [[1, 1], [0, 2]]
    assert data.y.tolist() == [False, True]


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        ('"1,234.5",1\n"2,000",0\n', {}, [1234.5, 2000]),
        ("1.234,5;1\n2.000;0\n", {}, [1234.5, 2000]),
        ("1,234\t1\n5\t0\n", {"decimal": "."}, [1234, 5]),
        ("1,234\t1\n5\t0\n", {"decimal": ","}, [1.234, 5]),
        ("1.234;1\n5.000;0\n", {}, [1.234, 5]),
    ],
)
def test_thousands(text, options, first):
    assert read(text, **options).X[:, 0].tolist() == first


@pytest.mark.parametrize("cell", ["", "n/a", "nan", "inf", "1e999", "#DIV/0!", "#N/A", "1.2.3", "1_0", "abc", "5%"])
@pytest.mark.parametrize("header", ["", "a,b,c\n"])
def test_a_bad_cell_is_named_wherever_it_is(cell, header):
    for row in range(4):
        for column in range(3):
            rows = [line.split(",") for line in ROWS.split()]
            rows[row][column] = cell
            with pytest.raises(ValueError, match=rf"line {row + 1 + bool(header)}, column {column + 1}\b"):
                read(header + "\n".join(map(",".join, rows)))


def test_line_numbers_hold_deep_in_a_long_file():
    text = "a,b,label\n" + "0.123456789,9.87654321,cat\n\n# remark\n" * 20_000
    assert len(read(text + "1,2,dog\n").y) == 20_001
    with pytest.raises(ValueError, match=r"line 60002, column 2 \('b'\): 'x' is not a number"):
        read(text + "1,x,dog\n")
    with pytest.raises(ValueError, match=r"line 60002, column 3 .*the label is missing"):
        read(text + "1,2,\n")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "empty"),
        ("a,b,c\n", {}, "no rows of numbers"),
        (ROWS + "1,2\n", {}, "line 5, column 3: the row has 2 cells"),
        ("1,2\n" + ROWS, {}, "line 1, column 3: the row has 2 cells"),
        (ROWS + "1,2,1,4\n", {}, "line 5, column 4: the row has 4 cells"),
        ("?,?,1\n" + ROWS, {}, "line 1, column 1"),
        ("abc,def,5\n" + ROWS, {}, "line 1, column 1"),
        ("1.5kg,2cm,1\n" + ROWS, {}, "line 1, column 1"),
        (NAMED + NAMED, {}, "line 6, column 1"),
        ("a,b,c\ncm,kg,-\n" + ROWS, {}, "line 2, column 1"),
        ("a,b,c\n" + GERMAN.replace(";", ",").replace(",3,", ",3,0,"), {}, "has 3 names|the row has"),
        ('1,2,"a\n3,4,b"\n5,6,a\n', {}, "line 1: a quote is not closed"),
        ("#cats,1,2\ndogs,3,4\ncats,5,6\n", {}, "line 1 could be a comment or data"),
        ("1,234\t1\n5\t0\n", {}, "line 1, column 1: '1,234' could be a fraction"),
        ("1.200;1\n950;0\n", {}, "line 1, column 1: '1.200' could be a fraction"),
        (GERMAN + "0.5;1;1\n", {}, "line 5, column 1: '0.5' does not have the decimal mark"),
        ("1,1\n2,(1)\n3,(1)\n4,1\n", {}, r"line 2, column 2: '\(1\)'"),
        ("0,1,2\n0,4,1\n1,6,0\n", {}, "header=True or header=False"),
        ("0.1,0.2\n0.3,0.4\n0.5,0.6\n", {}, "no label column was found"),
        ("class,a,target\n1,2,0\n", {}, "say label='class' or label='target'"),
        ("a,a,label\n1,2,0\n", {"columns": ["a"]}, "'a' names the columns at 0, 1"),
        (NAMED, {"label": "z"}, "the columns are 'a', 'b', 'outcome'"),
        (NAMED, {"label": 3}, "positions run from 0 to 2"),
        (NAMED, {"label": 2, "columns": [0, 2]}, "chosen twice"),
        (NAMED, {"classes": [1, 5]}, "the labels are -1, 1"),
        (NAMED, {"encoding": "klingon"}, "no text encoding"),
    ],
)
def test_refusals_name_the_cause(text, options, message):
    with pytest.raises(ValueError, match=message):
        read(text, **options)


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16"])
def test_other_encodings_are_named_not_guessed(tmp_path, encoding):
    path = tmp_path / "数据.csv"
    path.write_text("身高,类别\n1.5,猫\n2.5,狗\n", encoding)
    with pytest.raises(ValueError, match=rf"数据\.csv: .*encoding='{encoding}'"):
        read_data(path)
    data = read_data(path, encoding=encoding)
    assert (data.feature_names, data.y.tolist()) == (("身高",), ["猫", "狗"])


def test_a_callers_file_stays_open():
    file = io.StringIO(ROWS)
    assert read_data(file).X.tolist() == X
    assert not file.closed


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("outcome,extra,B,a\n1,9,20,10\n", [1]),
        ("10,20,1\n", [1]),
        ("b,a\n20,10\n", []),
        ("10,20\n", []),
        ("a,b,outcome\n10,20,?\n", []),
    ],
)
def test_a_further_file_is_lined_up_with_the_training_data(text, labels):
    data = read(text, like=read(NAMED), require_label=False)
    assert (data.X.tolist(), data.y.tolist()) == ([[10, 20]], labels)


@pytest.mark.parametrize(
    ("text", "message"),
    [("a,c,outcome\n1,2,1\n", "has 'b', which this file lacks"), ("1,2,3,1\n", "2 features"), ("1,0\n", "no label")],
)
def test_a_further_file_that_does_not_fit(text, message):
    with pytest.raises(ValueError, match=message):
        read(text, like=read(NAMED))
