"""Every format but plain text, and the limits on what they may declare."""

import bz2
import gzip
import io
import lzma
import sys
import warnings
import zipfile

import numpy as np
import openpyxl
import pytest
from scipy.io import savemat
from scipy.sparse import csc_array, save_npz
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from cpla import read_data

X = np.array([[1.234, -2.5], [1 / 3, 3.0], [5.0, 1e-30]])
Y = np.array([1, -1, 1])


def read(content, **options):
    return read_data(io.BytesIO(content), **options)


def written(write, *arguments, **keywords):
    file = io.BytesIO()
    write(file, *arguments, **keywords)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


TABLE = np.column_stack([X, Y])
FORMATS = {
    "npy": lambda: written(np.save, TABLE),
    "npy in Fortran order": lambda: written(np.save, np.asfortranarray(TABLE.astype(">f8"))),
    "npy with fields": lambda: written(np.save, np.rec.fromarrays([Y, *X.T], names="label,a,b")),
    "npz": lambda: written(np.savez_compressed, y=Y, X=X, other=np.ones(2)),
    "npz without names": lambda: written(np.savez, X, Y),
    "npz of one table": lambda: written(np.savez, TABLE),
    "savetxt": lambda: written(np.savetxt, TABLE, header="a b y"),
    "gzip": lambda: gzip.compress(written(np.savetxt, TABLE)),
    "bz2": lambda: bz2.compress(written(np.savetxt, TABLE)),
    "xz": lambda: lzma.compress(written(np.save, TABLE)),
    "zip": lambda: zipped(**{"d/rows": written(np.savetxt, TABLE), "__MACOSX/d/._rows": "\0", "README": "Hello"}),
    "matlab": lambda: written(savemat, {"X": X, "y": Y, "Xval": X[:1]}, do_compression=True),
    "matlab with a column for each point": lambda: written(savemat, {"data": X.T, "label": Y}),
    "xlsx": lambda: written(workbook(Data=[["Survey"], [], [None, "a", "b", "c"], *([None, *r] for r in TABLE)]).save),
}


@pytest.mark.parametrize("make", FORMATS.values(), ids=FORMATS)
def test_every_format_gives_the_same_numbers(make):
    data = read(make())
    assert data.X.tolist() == X.tolist()
    assert data.y.tolist() == Y.tolist()


@pytest.mark.parametrize("labels", [["猫", "狗", "猫"], [True, False, True], [0.2, 0.7, 0.9]])
def test_npz_labels_keep_their_kind(labels):
    assert read(written(np.savez, X=X, y=labels)).y.tolist() == labels


def test_the_sheet_with_data_is_found_or_chosen():
    content = written(workbook(Notes=[["Read me"]], Train=TABLE.tolist(), Test=[[7, 8, "a"], [9, 1, "b"]]).save)
    assert "Read the sheet 'Train'" in read(content).notes[0]
    assert read(content, sheet="Test").y.tolist() == ["a", "b"]
    with pytest.raises(ValueError, match="the sheets are 'Notes', 'Train', 'Test'"):
        read(content, sheet="Other")


def test_a_workbook_row_of_errors_is_not_dropped():
    with pytest.raises(ValueError, match="row 5, column 3: the label is missing"):
        read(written(workbook(Data=[[], *TABLE.tolist(), ["#DIV/0!"] * 3]).save))


def test_far_apart_cells_do_not_end_the_process():
    book = workbook(Data=TABLE.tolist())
    book["Data"]["XFD1048576"] = 1
    with pytest.raises(ValueError, match="limit"):
        read(written(book.save))


def test_archives_that_unpack_absurdly_are_refused():
    with pytest.raises(ValueError, match="limit of 64 MiB"):
        read(gzip.compress(b"0" * 10**7) * 1000)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("X.npy", b"")
        archive.getinfo("X.npy").file_size = 10**10
    with pytest.raises(ValueError, match="limit of 64 MiB"):
        read(file.getvalue())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (written(np.save, TABLE).replace(b"(3, 3), }" + b" " * 12, b"(3000000000000, 3), }"), "declares"),
        (written(np.save, TABLE.astype(object)), "pickled"),
        (written(np.save, TABLE.astype(complex)), "real numbers"),
        (written(np.save, Y), "two dimensions"),
        (written(np.savez, X=X, y=Y[:2]), "shape"),
        (written(np.savez, X=np.where(X == 3, np.nan, X), y=Y), "row 2, column 2: a value is missing"),
        (written(np.savez, a=X, b=X, c=Y), "the arrays are 'a', 'b', 'c'"),
        (gzip.compress(b"1,2,1\n" * 99)[:-9], "cut short"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"1 1:1\n-1 1000000000000:1\n", "line 2: .* limit of 134,217,728"),
        (b"1 1:1\n-1 2:x\n", "line 2: '2:x'"),
        (b"1 1:1\n-1 2:nan\n", "line 2: '2:nan'"),
        (b"1 1:1\n-1 2:1 3\n", "line 2: '3'"),
        (b"1 1:1\n\n-1 2:1 3:1 2:5\n", "line 3: index 2 is there twice"),
        (b"1,2 1:1 2:1\n3 2:1\n2,3 1:1\n", "line 1: .* several labels a row"),
        (b"1 0:1 1:4 2:6\n-1 0:2 1:6 2:18\n", "precomputed kernel"),
        (b"1 0:? 1:4 2:6\n", "precomputed kernel"),
        (b"1 1:1\n-1 2:9007199254740993\n", "line 2: .* beyond 2⁵³"),
        (b"@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse ARFF"),
        (b"MATLAB 7.3".ljust(124) + b"\0\2IM", "option -v7"),
        (written(savemat, {"X": X, "y": Y})[:150], "cannot be read"),
        (bz2.compress(b"1,2,1\n" * 99)[:-9], "cut short"),
        (b"1 1:1\n2:1\n", "line 2: the label is missing"),
        (b"1 1:1\n#N/A 2:1\n", "line 2: the label is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm_agrees_with_scikit_learn(zero_based):
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(3000, 40)) * (rng.random((3000, 40)) < 0.1)
    file = io.BytesIO()
    dump_svmlight_file(rows, rng.integers(2, size=3000), file, zero_based=zero_based, comment="c", query_id=range(3000))
    expected, labels = load_svmlight_file(io.BytesIO(file.getvalue()))
    data = read(file.getvalue())
    assert data.X.format == "csr"
    assert data.X.toarray().tolist() == expected.toarray().tolist()
    assert data.y.tolist() == labels.tolist()


@pytest.mark.parametrize(
    ("training", "test", "row"),
    [
        (b"1 1:1 3:1\n", b"1 2:5 # a remark\n", [0, 5, 0]),
        (b"1 1:1 3:1\n", b"1 9:4 2:5\n", [0, 5, 0]),
        (b"1 0:1 2:1\n", b"1 2:5\n", [0, 0, 5]),
        (b"1 1:1 3:1\n", b"1:4 2:5\n", [4, 5, 0]),
    ],
)
def test_libsvm_test_files_take_the_training_width(training, test, row):
    assert read(test, like=read(training), require_label=False).X.toarray().tolist() == [row]


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_a_file_is_chosen_within_a_zip_archive():
    content = zipped(train="1,2,1\n", test="3,4,1\n")
    assert read(content, sheet="test").X.tolist() == [[3, 4]]
    with pytest.raises(ValueError, match="holds 'train', 'test'; choose with sheet="):
        read(content)


def test_fields_may_have_chinese_names():
    with warnings.catch_warnings(action="ignore"):  # that old versions of NumPy cannot read it
        content = written(np.save, np.rec.fromarrays([Y, X[:, 0], [0, 1, 1]], names="类别,身高,吸烟"))
    assert (read(content).label_name, read(content).feature_names) == ("类别", ("身高", "吸烟"))


def test_large_integers_in_arrays():
    large = np.array([2**53, 2**53 + 1, 2**53])
    assert read(written(np.savez, X=X, y=large)).y.tolist() == large.tolist()
    with pytest.raises(ValueError, match=r"row 2, column 1: .* beyond 2⁵³"):
        read(written(np.savez, X=large[:, None], y=Y))


def test_sparse_arrays_stay_sparse():
    names = np.array([["cat"], ["mouse"], ["cat"]], object)
    data = read(written(savemat, {"X": csc_array(X), "y": names}))
    assert (data.X.toarray().tolist(), data.y.tolist()) == (X.tolist(), ["cat", "mouse", "cat"])
    data = read(written(save_npz, csc_array(X)), labels=io.StringIO("1\n-1\n1\n"))
    assert (data.X.format, data.X.toarray().tolist(), data.y.tolist()) == ("csr", X.tolist(), Y.tolist())


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (b"1\n-1\n1\n", [1, -1, 1]),
        (b"1 -1 1\n", [1, -1, 1]),
        (b'"x"\n1\n-1\n1\n', [1, -1, 1]),
        (b"big cat\nsmall dog\nsmall dog\n", ["big cat", "small dog", "small dog"]),
        (b"pet\ncat\ndog\ndog\n", ["cat", "dog", "dog"]),
        (b"id,pet\n7,cat\n8,dog\n9,dog\n", ["cat", "dog", "dog"]),
        (written(np.save, Y), [1, -1, 1]),
    ],
    ids=range(7),
)
def test_labels_in_a_file_of_their_own(content, labels):
    data = read(written(np.savetxt, X), labels=io.BytesIO(content))
    assert (data.X.tolist(), data.y.tolist()) == (X.tolist(), labels)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("1\n0\n", "labels is 2, but that of rows is 3"),
        ("label\ncat\ndog\n", "labels is 2"),
        ("id,label\n8,1\n7,0\n9,1\n", "differs between the two files"),
        ("1,0\n0,1\n1,0\n", "choose the column"),
        ("1\n?\n0\n", "line 2, column 1: the label is missing"),
    ],
)
def test_labels_that_do_not_fit(labels, message):
    with pytest.raises(ValueError, match=message):
        read(b"id,a\n7,0.5\n8,1.5\n9,2.5\n", labels=io.StringIO(labels))


def test_arff_has_names_and_declared_categories():
    data = read(
        b"% weather\n@RELATION w\n@attribute 'the sky' {'a, b',c}\n@attribute grade {1,2,3}\n@attribute t real\n"
        b"@attribute play {y,n}\n@DATA\n'a, b',1,20.5,y\n% more\nc,3,?,n\nc,3,10,n\n",
        missing="drop",
    )
    assert data.feature_names == ("the sky=a, b", "the sky=c", "grade=1", "grade=3", "t")
    assert (data.X.tolist(), data.label_name) == ([[1, 0, 1, 0, 20.5], [0, 1, 0, 1, 10]], "play")


def test_the_child_process_copes_with_the_callers_settings(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import warnings; print('hello'); warnings.warn('old', DeprecationWarning)"
    )
    monkeypatch.setattr(sys, "path", [tmp_path, str(tmp_path), *sys.path])
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    content = written(workbook(Data=TABLE.tolist()).save)
    assert read(content).X.tolist() == X.tolist()
    (tmp_path / "python_calamine.py").write_text("raise ImportError('no such library')")
    with pytest.raises(OSError, match=r"could not start .*no such library"):
        read(content)
