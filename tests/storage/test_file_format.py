"""The container, against bytes laid out by hand."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_array

from cpla.messages import Message
from cpla.storage import BOOLEANS, FLOATS, INTEGERS, ArrayReader, ArrayWriter, FileFormat

MODELS = FileFormat("model", 2)


def by_hand(first_line=b"cpla model 2\n", header=b"{}", data=b""):
    body = first_line + header + b"\n" + data
    return body + struct.pack("<I", zlib.crc32(body))


def reader_of(writer):
    return ArrayReader(b"".join(writer.parts))


def test_the_bytes_are_as_documented(tmp_path):
    arrays = ArrayWriter()
    header = {"a": arrays.put(np.array([1, 2], ">i4")), "b": arrays.put(np.array([[0.5, 1], [2, 3]]).T)}
    MODELS.write(tmp_path / "m", header, arrays)
    expected = {"a": {"dtype": "<i4", "shape": [2], "offset": 0}, "b": {"dtype": "<f8", "shape": [2, 2], "offset": 8}}
    content = by_hand(header=json.dumps(expected).encode(), data=struct.pack("<2i4d", 1, 2, 0.5, 2, 1, 3))
    assert (tmp_path / "m").read_bytes() == MODELS.pack(header, arrays) == content


@pytest.mark.parametrize("dtype", FLOATS + INTEGERS + BOOLEANS)
@pytest.mark.parametrize("shape", [(), (0, 3), (5,), (2, 3)])
def test_every_type_comes_back(dtype, shape):
    array, arrays = np.random.default_rng(0).integers(0, 3, shape).astype(dtype), ArrayWriter()
    arrays.put(np.zeros(1, bool))  # so that the next is not aligned
    _, header, stored = MODELS.unpack(MODELS.pack({"a": arrays.put(array)}, arrays), "m")
    again = stored.get("a", header["a"], (None,) * len(shape), (dtype,))
    np.testing.assert_array_equal(again, array, strict=True)
    assert again.flags.aligned


def test_sparse_rows_come_back_in_order():
    rows, arrays = csr_array(([1.0, 2.0, 3.0], [2, 0, 2], [0, 3, 3]), shape=(2, 3)), ArrayWriter()
    entry = arrays.put_rows(rows)
    assert reader_of(arrays).get_rows("X", entry, (2, 3)).toarray().tolist() == [[2, 0, 4], [0, 0, 0]]
    assert rows.indices.tolist() == [2, 0, 2]


@pytest.mark.parametrize(
    ("starts", "columns", "cause"),
    [([0, 2], [0, 3], "range"), ([0, 2], [-1, 0], "range"), ([1, 2], [0, 1], "range"), ([0, 2], [1, 1], "order")],
)
def test_malformed_sparse_rows_are_refused(starts, columns, cause):
    arrays = ArrayWriter()
    parts = {"indptr": starts, "indices": columns, "data": [1.0, 1.0]}
    entry = {name: arrays.put(np.array(part)) for name, part in parts.items()}
    with pytest.raises(ValueError, match=f"X has indices out of {cause}"):
        reader_of(arrays).get_rows("X", entry, (1, 3))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dtype": "O"}, "should be of type"),
        ({"shape": [-1]}, "should be of type"),
        ({"shape": [1.0]}, "should be of type"),
        ({"shape": 1}, "should be of type"),
        ({"shape": [10**30]}, "outside the file"),
        ({"offset": -8}, "outside the file"),
        ({"offset": 9}, "outside the file"),
        ({"offset": None}, "outside the file"),
        ({"offset": 8}, "not finite"),
        ({"dtype": "|b1", "offset": 7}, "true and false"),
    ],
)
def test_a_false_reference_is_refused(change, cause):
    reference = {"dtype": "<f8", "shape": [1], "offset": 0} | change
    with pytest.raises(ValueError, match=cause):
        ArrayReader(struct.pack("<2d", 1, np.nan)).get("a", reference, (None,), FLOATS + BOOLEANS)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not a saved cpla model"),
        (by_hand(b"cpla experiment 2\n"), "is not a saved cpla model"),
        (by_hand(b"cpla model 3\n"), "newer than format 2; upgrade cpla"),
        (by_hand()[:-1], "checksum"),
        (by_hand().replace(b"\n", b"\r\n"), "checksum"),
        (by_hand(header=b"[]"), "not a JSON object"),
        (by_hand(header=b"[" * 5000), "not a JSON object"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(ValueError, match=f"^m .*{cause}") as refusal:
        MODELS.unpack(content, "m")
    assert isinstance(refusal.value.args[0], Message)


def test_the_limits_hold_both_ways():
    small, arrays = FileFormat("model", 2, max_bytes=100, max_header_bytes=20), ArrayWriter()
    with pytest.raises(ValueError, match="names, labels and options"):
        small.pack({"name": "a" * 20}, arrays)
    arrays.put(np.zeros(20))
    with pytest.raises(ValueError, match="would take more"):
        small.pack({}, arrays)
    with pytest.raises(ValueError, match="over the limit"):
        small.unpack(MODELS.pack({}, arrays), "m")


def test_checking_names_the_file():
    with pytest.raises(ValueError, match="m is damaged: 'w' is missing"), MODELS.checking("m"):
        {}["w"]


def test_first_versions_open():
    assert MODELS.read(Path(__file__).parents[1] / "results/samples/linear-v1.cpla").version == 1
    content = by_hand(b"cpla experiment\n", data=struct.pack("<db", 0.5, -1))
    version, _, stored = FileFormat("experiment", 2).unpack(content, "e")
    _, labels = stored.end_to_end([("<f8", (1, 1)), ("i1", (1,))])
    assert (version, stored.get("y", labels, (1,), INTEGERS).tolist()) == (1, [-1])
    with pytest.raises(ValueError, match="size does not match"):
        stored.end_to_end([("<f8", (1, 1))])
