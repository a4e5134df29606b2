import dataclasses
import datetime
import enum
import json
import os
import signal
import subprocess
import sys
import uuid
import zlib
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import cpla
from cpla import datasets

SAMPLES = Path(__file__).parent / "samples"
X, Y = datasets.moons(40, rng=0)
FRAME = pd.DataFrame(X, columns=["長さ", 'a "b"\n'])
CSR = sparse.csr_array(X * (X > -0.3))
GRAM = (X @ X.T + 1) ** 3

KINDS = {
    "pla": (cpla.pla, X, {"eta": 0.1, "x0": -2.5, "tie": "positive", "order": "shuffled"}),
    "pocket": (cpla.pocket, FRAME, {"polynomial": 3, "standardize": True, "record": True}),
    "average": (cpla.pla, X, {"average": True, "margin": 1}),
    "dual": (cpla.dual, X.astype(np.float32), {}),
    "sparse dual": (cpla.dual, CSR, {"average": True}),
    "rbf": (cpla.dual, FRAME, {"kernel": "rbf", "gamma": 3, "standardize": True}),
    "averaged rbf": (cpla.dual, X, {"kernel": "rbf", "average": True}),
    "sparse poly pocket": (cpla.pocket, CSR, {"kernel": "poly", "degree": 2, "coef0": 0.5}),
    "precomputed": (cpla.dual, GRAM, {"kernel": "precomputed"}),
    "weighted": (cpla.pocket, X, {"sample_weight": np.arange(40) % 3}),
    "weighted rbf": (cpla.dual, X, {"kernel": "rbf", "sample_weight": np.arange(40) % 3 / 7}),
    "far from zero": (cpla.pla, X + 2000, {"polynomial": 2, "standardize": True}),
    "categories": (cpla.pla, FRAME.assign(colour=["red", "blue"] * 20), {}),
    "no support": (cpla.dual, X, {"kernel": "rbf", "max_updates": 0}),
    "no sparse support": (cpla.dual, CSR, {"kernel": "rbf", "max_updates": 0}),
}


def trained(kind):
    train, rows, options = KINDS[kind]
    return train(rows, Y, **{"max_updates": 30, "rng": 0} | options), rows


def assert_same(loaded, original):
    assert type(loaded) is type(original)
    if dataclasses.is_dataclass(original):
        for field in dataclasses.fields(original):
            assert_same(getattr(loaded, field.name), None if field.name == "trace" else getattr(original, field.name))
    elif sparse.issparse(original):
        assert_same(loaded.toarray(), original.toarray())
    elif isinstance(original, np.ndarray):
        assert loaded.dtype == original.dtype
        assert np.array_equal(loaded, original)
    else:
        assert loaded == original


def split(data):
    first, header, rest = data.split(b"\n", 2)
    return first, json.loads(header), rest[:-4]


def joined(first, header, arrays):
    """A file with a valid checksum, as another program might write it."""
    body = b"\n".join([first, json.dumps(header).encode(), arrays])
    return body + zlib.crc32(body).to_bytes(4, "little")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.cpla"


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_result_comes_back_exactly(kind, path):
    fit, rows = trained(kind)
    fit.save(path)
    loaded = cpla.load(path)
    assert_same(loaded, fit)
    assert np.array_equal(loaded.decision_function(rows), fit.decision_function(rows))


def test_unfinished_runs_come_back_too(path):
    with pytest.raises(cpla.NotSeparableError) as caught:
        cpla.pla(*datasets.gate("xor"))
    run = cpla.Run("pocket", X, Y, rng=0)
    run.advance(3)
    for fit in (caught.value.fit, run.result()):
        fit.save(str(path))
        assert_same(cpla.load(str(path)), fit)


@pytest.mark.parametrize(
    "labels",
    [
        *(np.array([0, 1, 2], dtype) for dtype in ["i1", ">i4", "u8", "f2", "f4", "g", "M8[D]", "m8[ns]"]),
        np.array([False, True, True]),
        np.array(["猫", "dog\n", ""]),
        np.array([b"\xff", b"a", b"bc"]),
        np.array([-np.inf, 0.1, 0.7]),
        *(
            np.array(objects, dtype=object)
            for objects in [
                ["a", "\0b", "\ud800"],
                [True, 2.5, 10**30],
                [b"a", 1, np.float32(3)],
                [Decimal("0.10"), Fraction(1, 3), Fraction(2)],
                [datetime.date(2020, 1, 2), datetime.datetime(2020, 1, 2, 3, tzinfo=datetime.UTC), datetime.time(4)],
                [datetime.timedelta(-1, 2, 3), uuid.UUID(int=7), 0],
            ]
        ),
    ],
    ids=repr,
)
def test_labels_keep_their_types(labels, path):
    cases = [(labels[:2], labels[0]), *((labels, label) for label in labels)]
    for y, positive in cases:
        fit = cpla.pla(np.eye(len(y)), y, positive=positive)
        fit.save(path)
        loaded = cpla.load(path)
        assert_same(loaded, fit)
        assert list(map(type, loaded.classes)) == list(map(type, fit.classes))
        assert loaded.error_rate(np.eye(len(y)), y) == 0


def test_a_label_that_needs_code_is_refused_before_the_file_is_touched(path):
    pet = enum.Enum("Pet", "CAT DOG")
    path.write_bytes(b"old")
    with pytest.raises(TypeError, match="a Pet, cannot be saved"):
        cpla.pla([[0], [1]], list(pet), positive=pet.CAT).save(path)
    assert path.read_bytes() == b"old"


def test_a_callable_kernel_is_passed_again_on_loading(path):
    def cubic(A, B):
        return (A @ B.T + 1) ** 3

    fit = cpla.pocket(X, Y, kernel=cubic, max_updates=20, rng=0)
    fit.save(path)
    assert_same(cpla.load(path, kernel=cubic), fit)
    with pytest.raises(ValueError, match="pass the same function"):
        cpla.load(path)
    trained("rbf")[0].save(path)
    with pytest.raises(ValueError, match="has the rbf kernel"):
        cpla.load(path, kernel=cubic)


def test_files_of_version_1_still_open():
    X, _ = datasets.li_hang()
    linear = cpla.load(SAMPLES / "linear-v1.cpla")
    assert (linear.w.tolist(), linear.updates, linear.feature_names) == ([-1.5, 0.5, 0.5], 7, ("width", "height"))
    assert linear.predict(X).tolist() == ["yes", "yes", "no"]

    X, y = datasets.gate("xor")
    curved = cpla.load(SAMPLES / "kernel-v1.cpla")
    assert (curved.algorithm, curved.kernel.name, curved.last.updates) == ("pocket", "rbf", curved.updates)
    mapped = np.column_stack([X, X[:, 0] ** 2, X.prod(axis=1), X[:, 1] ** 2])
    mapped = (mapped - mapped.mean(axis=0)) / mapped.std(axis=0)
    gram = np.exp(-0.5 * np.square(mapped[:, None] - mapped).sum(axis=2))
    assert curved.decision_function(X) == pytest.approx((gram + 1) @ (curved.alpha * y))
    assert cpla.load(SAMPLES / "sparse-v1.cpla").predict(X).tolist() == y.tolist()


def test_version_2_keeps_opening():
    fit = cpla.load(SAMPLES / "classes-v2.cpla")
    new = pd.DataFrame({"colour": ["green", "red", "blue"], "size": [999, 1003, 1001]})
    assert (fit.predict(new).tolist(), fit.w.shape, fit.feature_map.origin[0] > 1000) == (
        ["c", "a", "b"],
        (3, 15),
        True,
    )


def test_a_newer_or_foreign_file_is_named_as_such(path):
    path.write_bytes(b"cpla model 3\nanything")
    with pytest.raises(ValueError, match="format 3, which is newer"):
        cpla.load(path)
    path.write_text("x,y,label\n")
    with pytest.raises(ValueError, match="not a saved cpla model"):
        cpla.load(path)


def test_any_cut_or_changed_byte_is_noticed(path):
    data = (SAMPLES / "linear-v1.cpla").read_bytes()
    for place in range(len(data)):
        for broken in (data[:place], data[:place] + bytes([data[place] ^ 4]) + data[place + 1 :]):
            path.write_bytes(broken)
            with pytest.raises(ValueError, match=r"model\.cpla (is damaged|is not a saved|has format)"):
                cpla.load(path)


def places_in(entry):
    for key, value in entry.items() if isinstance(entry, dict) else enumerate(entry):
        yield entry, key
        if isinstance(value, dict | list):
            yield from places_in(value)


ODD_VALUES = [None, True, -1, 0, 1, 3, 40, 2**31, 10**400, 0.5, float("nan"), "", "ff", "|O", "<U99", [], [1], {}]
ODD_VALUES += ["<f4", "<i8", "linear", "poly", "precomputed", "object", "decimal", "datetime"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["pocket", "rbf", "sparse poly pocket", "precomputed", "no support"])
def test_a_wrong_file_with_a_right_checksum_gives_a_working_model_or_a_clear_error(kind, path):
    fit, rows = trained(kind)
    fit.save(path)
    original, random, refusals = path.read_bytes(), np.random.default_rng(0), []
    for _ in range(500):
        first, header, arrays = split(original)
        if random.random() < 0.7:
            places = list(places_in(header))
            entry, key = places[random.integers(len(places))]
            entry[key] = ODD_VALUES[random.integers(len(ODD_VALUES))]
        else:
            arrays = bytearray(arrays)
            arrays[random.integers(len(arrays))] = random.integers(256)
        path.write_bytes(joined(first, header, bytes(arrays)))
        try:
            loaded = cpla.load(path)
            assert len((loaded.last or loaded).predict(rows)) == len(loaded.predict(rows)) == 40
        except ValueError as error:
            refusals.append(str(error))
    assert 100 < sum("is damaged" in message for message in refusals) < 500


@pytest.mark.parametrize(("name", "value"), [("indices", 2), ("indices", -1), ("indptr", 10**6), ("indptr", -1)])
def test_sparse_indices_cannot_point_outside(name, value, path):
    trained("sparse poly pocket")[0].save(path)
    first, header, arrays = split(path.read_bytes())
    reference, arrays = header["support_rows"][name], bytearray(arrays)
    np.frombuffer(arrays, reference["dtype"], 2, reference["offset"])[1] = value
    path.write_bytes(joined(first, header, bytes(arrays)))
    with pytest.raises(ValueError, match="out of range"):
        cpla.load(path)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("changes", [{"scale": 1e-260}, {"weights": 1e300}, {"mean": 1e300, "scale": 1e-20}], ids=str)
def test_numbers_that_no_training_gives_are_refused(changes, path):
    trained("pocket")[0].save(path)
    first, header, arrays = split(path.read_bytes())
    references, arrays = header | header["feature_map"], bytearray(arrays)
    for name, value in changes.items():
        np.frombuffer(arrays, "<f8", references[name]["shape"][0], references[name]["offset"])[:] = value
    path.write_bytes(joined(first, header, bytes(arrays)))
    with pytest.raises(ValueError, match=r"is damaged: the (feature map's scale|weights)"):
        cpla.load(path)


@pytest.mark.parametrize("size", [4e-162, 1e-140, 1e119])
@pytest.mark.parametrize("eta", [1e-100, 1e120])
@pytest.mark.parametrize("x0", [0, 1e-120, 1e9])
@pytest.mark.parametrize("init", [None, [0, 1e-3, 0]])
def test_the_most_extreme_models_still_come_back_exactly(size, eta, x0, init, path):
    rows = X * [1, size]
    init = init if x0 != 1e-120 else None  # its shift would pass the limit on init
    fit = cpla.pla(rows, Y, standardize=True, eta=eta, x0=x0, init=init, max_updates=50)
    fit.save(path)
    assert_same(cpla.load(path), fit)


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals and limits")
def test_dying_halfway_through_a_save_leaves_the_old_file_whole(path):
    fit, _ = trained("pla")
    fit.save(path)
    # The system kills the process once it has written 100,000 of the new model's 400,000 bytes.
    code = """
import resource, signal, sys, numpy, cpla
fit = cpla.pla(numpy.eye(2, 50_000), [0, 1])
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
fit.save(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", code, path], check=False).returncode == -signal.SIGXFSZ
    assert [other.stat().st_size for other in path.parent.iterdir() if other != path] == [100_000]
    assert_same(cpla.load(path), fit)


def test_a_failed_write_names_the_file_and_leaves_nothing_behind(path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*model\.cpla"):
        cpla.write_atomically(path, b"new")
    assert [other.read_bytes() for other in path.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX links and modes")
def test_links_and_permissions_are_kept(path):
    path.write_bytes(b"old")
    path.chmod(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    cpla.write_atomically(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


@pytest.mark.parametrize("labels", [np.arange(40) % 5, ["a", "bb", "類"] * 13 + ["a"], pd.Series(list("abcd") * 10)])
def test_many_classes_come_back(labels, path):
    fit = cpla.pocket(X, labels, polynomial=2, standardize=True, max_updates=50, rng=0)
    fit.save(path)
    assert_same(cpla.load(path), fit)


def test_saving_never_replaces_another_kind_of_file(path):
    path.write_text("x,y,label\n")
    with pytest.raises(ValueError, match="model"):
        trained("pla")[0].save(path)
    assert path.read_text() == "x,y,label\n"
