"""Writing replaces only a file of its own kind, and keeps who may use it."""

import os
import stat

import pytest

from cpla.storage import ArrayWriter, FileFormat, check_replaceable, kind_of, write_atomically

FILES = [
    ("model", b"cpla model 1\n{}"),
    ("experiment", b"cpla experiment\n{}"),
    ("experiment", b"cpla experiment 2\n{}"),
    ("gif", b"GIF89a\x01"),
    ("png", b"\x89PNG\r\n\x1a\n\0"),
    ("svg", b'<?xml version="1.0"?>\n<!DOCTYPE svg PUBLIC "a"\n "b">\n<!-- <c> -->\n<svg width="1">'),
    ("svg", b"\xef\xbb\xbf<svg>"),
    ("pdf", b"%PDF-1.4\n"),
    (None, b"cpla model,label\n1,2\n"),
    (None, b"<!DOCTYPE html><svg>"),
    (None, b"<!-- -->" * 500),
]
as_root = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file away")


@pytest.mark.parametrize("kind", ["model", "experiment", "gif", "png", "svg", "pdf"])
def test_only_the_same_kind_is_replaced(kind, tmp_path):
    path = tmp_path / "file"
    for found, content in FILES:
        path.write_bytes(content)
        assert kind_of(path) == found
        if found == kind:
            write_atomically(path, b"new", kind=kind)
        else:
            with pytest.raises(ValueError, match="file exists and is not"):
                write_atomically(path, b"new", kind=kind)
        assert path.read_bytes() == (b"new" if found == kind else content)


def test_a_container_does_not_replace_data(tmp_path):
    (tmp_path / "rows.csv").write_text("1,2\n")
    with pytest.raises(ValueError, match="left alone"):
        FileFormat("model", 1).write(tmp_path / "rows.csv", {}, ArrayWriter())


def test_where_nothing_would_be_lost_anything_may_be_written(tmp_path):
    (tmp_path / "empty").touch()
    for path in (tmp_path / "empty", tmp_path / "new", os.devnull):
        check_replaceable(path, "model")


@as_root
def test_the_owner_group_and_mode_stay(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    os.chown(path, 1234, 5678)
    path.chmod(0o640)
    write_atomically(path, b"new")
    assert (path.stat().st_uid, path.stat().st_gid, stat.S_IMODE(path.stat().st_mode)) == (1234, 5678, 0o640)


@as_root
def test_a_group_that_cannot_be_kept_passes_on_no_rights(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    path = tmp_path / "file"
    path.write_bytes(b"old")
    os.chown(path, -1, 5678)
    path.chmod(0o664)
    monkeypatch.setattr(os, "fchown", refuse)
    write_atomically(path, b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o644)
