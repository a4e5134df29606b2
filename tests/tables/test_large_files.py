"""Large files are parsed in bulk, which must give exactly what reading cell by cell gives."""

import io
import multiprocessing
import random
import subprocess
import sys
import tracemalloc
import warnings

import numpy as np
import pytest

from cpla import read_data
from cpla._tables import bulk, rows, text
from cpla._tables.cells import Style

needs_polars = pytest.mark.skipif(not bulk.can_parse(3, Style()), reason="this CPU cannot run Polars")


def outcome(content, **options):
    try:
        data = read_data(io.BytesIO(content.encode()), **options)
    except ValueError as error:
        return str(error)
    return data.X.tolist(), data.y.tolist(), data.feature_names, data.notes


@pytest.fixture
def in_bulk(monkeypatch):
    """Reads even a small file in bulk. `parsed` lists the blocks, with None for each that could not be."""

    def read(content, **options):
        with monkeypatch.context() as patch:
            patch.setattr(rows, "BULK_FROM_BYTES", 0)
            patch.setattr(rows, "BLOCK_BYTES", 32)
            patch.setattr(text, "FIRST_BLOCK_BYTES", 1)
            patch.setattr(bulk, "_parse", lambda *block: read.parsed.append(result := parse(*block)) or result)
            return outcome(content, **options)

    parse, read.parsed = bulk._parse, []
    return read


ROWS = [f"{k % 7 - 3.25},{['red', 'blue'][k % 2]},{k * 37 % 11}.5e-3,{k % 3}" for k in range(40)]
PLAIN = "a,b,c,label\n" + "".join(row + "\n" for row in ROWS)
FORMS = {
    "commas": PLAIN,
    "windows": PLAIN.replace("\n", "\r\n"),
    "blank lines": PLAIN.replace("\n", "\r\n\r\n"),
    "decimal commas": PLAIN.replace(",", ";").replace(".", ",").replace("red", "a.b,c"),
    "spaces and a tab": PLAIN.replace(",", " ").replace("-3 ", "-3\t"),
    "aligned": PLAIN.replace(",", "   ").replace("\n", " \n  ").rstrip(" "),
    "spaces after commas": PLAIN.replace(",", ", "),
    "trailing separators": PLAIN.replace("\n", ",,\n"),
    "quotes": PLAIN.replace("red", '"r,""d"""'),
    "gaps": PLAIN.replace("4.5e-3", "?").replace("0.75", "").replace("blue,7", ",7").replace(",2\n", ",\n"),
}


@needs_polars
@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_common_forms_are_parsed_in_bulk(in_bulk, content):
    expected = outcome(content, missing="drop")
    assert not isinstance(expected, str)
    assert in_bulk(content, missing="drop") == expected
    assert len(in_bulk.parsed) > 1
    assert all(in_bulk.parsed)


@needs_polars
def test_damage_is_treated_alike(in_bulk):
    pieces = [
        *'\n\r\t ,;."#%+-_?\0\xa0\ufeffx',
        "",
        "NA",
        "nan",
        "inf",
        "1e999",
        ",,,\n",
        "# a,b,1,2\n",
        '"a\nb"',
        "9" * 17,
    ]
    rng = random.Random(0)
    for _ in range(400):
        content = rng.choice(list(FORMS.values()))
        for _ in range(rng.choice([1, 1, 2])):
            start = rng.randrange(30, len(content))
            start = rng.choice([start, content.rfind("\n", 0, start) + 1])
            content = content[:start] + rng.choice(pieces) + content[start + rng.choice([0, 0, 1, 5]) :]
        missing = rng.choice([None, "drop"])
        assert in_bulk(content, missing=missing) == outcome(content, missing=missing), content


@needs_polars
def test_numbers_are_rounded_correctly(in_bulk):
    rng = random.Random(0)
    cells = [f"{rng.getrandbits(80)}e{rng.randint(-340, -10)}" for _ in range(300)]
    cells += ["2.2250738585072011e-308", "0.500000000000000166533453693773481063544750213623046875", "1e23"]
    X, *_ = in_bulk("".join(f"{cell},{k % 2}\n" for k, cell in enumerate(cells)))
    assert [[float(cell)] for cell in cells] == X
    assert all(in_bulk.parsed)


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "large.csv"
    path.write_text("".join(f"{k}.5," * 10 + f"{k % 2}\n" for k in range(10)) * 50_000)
    return path


@needs_polars
def test_memory_is_under_twice_the_table(large):
    read_data(large)
    tracemalloc.start()
    try:
        X, _ = read_data(large)
        assert tracemalloc.get_traced_memory()[1] < 2 * 8 * 11 * len(X)
    finally:
        tracemalloc.stop()
    assert X[-10:, 9].tolist() == [k + 0.5 for k in range(10)]


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_process_does_not_hang(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("0.123456789012345,9.87654321098765,1\n" * 40_000)
    read_data(path)
    child = multiprocessing.get_context("fork").Process(target=read_data, args=[path], daemon=True)
    with warnings.catch_warnings(action="ignore"):  # about forking a process that has threads
        child.start()
    child.join(30)
    exit_code = child.exitcode
    child.kill()
    assert exit_code == 0


def test_a_small_file_needs_no_heavy_import():
    code = "import cpla, io, sys; cpla.read_data(io.StringIO('1,2,a\\n3,4,b')); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"polars", "pandas", "scipy"} & set(modules.split())


def test_words_that_begin_far_down_a_sorted_file_are_categories():
    data = read_data(io.StringIO("doors,label\n" + "2,a\n4,b\n" * 2000 + "more,b\n" * 1000))
    assert data.feature_names == ("doors=2", "doors=4", "doors=more")
    assert np.array_equal(data.X.sum(axis=0), [2000, 2000, 1000])
