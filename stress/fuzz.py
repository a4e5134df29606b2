"""Mutation fuzzing of the project's readers: python -m stress.fuzz [--cases N] [--seed S] [TARGET ...].

Any bytes must give a result or a ValueError, with no warning, within caps on time and memory. Cases run in a child
process, so a crash or a hang is reported like any other failure. Each failing input is kept as a file.
"""

import argparse
import bz2
import gzip
import io
import lzma
import multiprocessing
import random
import re
import sys
import tempfile
import traceback
import warnings
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import openpyxl  # type: ignore[import-untyped]
from scipy.io import savemat
from scipy.sparse import csc_array, csr_array, save_npz

import cpla
from cpla._tables import rows, text
from cpla.messages import Message
from gui.model.saving import load_experiment

SECONDS = 10
MEMORY = 1 << 30  # beyond what the imports take; enforced on Linux

X = np.array([[1.5, -2.0], [0.25, 3.0], [-4.0, 0.0], [7.0, 6.5]])
Y = np.array([1, -1, -1, 1])
TEXTS = [
    b"1.5 -2\t1\n0.25 3\t-1\n-4 0\t-1\n7 6.5\t1\n",
    'Title\r\n\r\n,a,"b (cm)",label\r\n0,1.5,True,猫\r\n# note\r\n1,"1,000.5",False,"d, g"\r\n'.encode(),
    b"a;b;y;\n1,5;-2;1;\n1.000,25;3;0;\nSee the source\n;;;\n",
    b"# a,b,class\n1,2,x\n3,4,z\n",
    b"colour,shape,class\nred,flat,p\nblue,bell,e\nred,bell,p\nblue,flat,e\n",
    b'id,sex,age,kind,notes\n1,M,20,1.1,"a\nb"\n2,F,?,1.10,\n3,,22,2,ok\n4,M,50,2,\n5,F,9,1.1,\n',
    b"sep=|\n1|'a'|0.5|'-1'\n2|'b'|1.5|'1'\n3|'a'|2.5|'1'\n4|'b'|0|'-1'\n5|'a'|1|'1'\n",
]
ARFF = [
    b"% c\n@relation r\n@attribute 'a b' real\n@attribute g {1,2,3}\n@attribute k {p,'q r'}\n@data\n1,2,p\n?,3,'q r'\n"
]
LABELS = [b"1\n-1\n-1\n1\n", b"1 0 0 1\n", b"id,pet\n1,cat\n2,dog\n3,dog\n4,cat\n"]
LIBSVM = [b"+1 1:0.5 3:-1e-3\n-1 2:1 # note\n1\n", b"a qid:1 0:1 2:2\nb qid:2 1:4\n"]
TOKENS = [
    *(bytes([byte]) for byte in b'\0\t\n\r "#%,-.:;[]{}|\xff'),
    *(
        token.encode()
        for token in ("nan", "#N/A", "label", "id", "\ufeff", "\u2028", "\xa0", "\x1c", "١", "，", "\\ud800", "?", "'")
    ),
]
VALUES = [
    *(str(number).encode() for number in (0, 1, -1, 3, 0.5, 10**6, 2**27, 2**31, 2**63, 10**400, 1e308, 1e-320)),
    *(b"1e999", b"NaN", b"null", b"true", b"[]", b"{}", b'""', b'"rbf"', b'"|O"', b"[[1]]", b"[" * 5000),
]
_VALUE = re.compile(rb'-?\d+(?:\.\d+)?|null|true|false|(?<=: )(?:"[^"]*"|\[[^][]*\]|\{[^{}]*\})')

Mutation = Callable[[bytes, random.Random], bytes]


def mutate(content: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice([1, 1, 1, 2, 4, 8])):
        start = rng.randrange(len(content) + 1)
        stop = start + rng.choice([0, 1, 1, 4, 20])
        if rng.random() < 0.4 and (values := list(_VALUE.finditer(content[:20_000]))):
            (start, stop), piece = rng.choice(values).span(), rng.choice(VALUES)
        elif rng.random() < 0.03:
            stop, piece = len(content), b""
        else:
            repeated = content[start:stop] * rng.choice([0, 2, 2, 3, 1000])
            piece = rng.choice([rng.choice(TOKENS), rng.randbytes(stop - start), repeated])
        content = content[:start] + piece + content[stop:]
    return content


# Checksums would stop nearly every mutation at the door, so most cases change what is inside and seal it again.


def inside_packing(packer: Any, content: bytes, rng: random.Random) -> bytes:
    return bytes(packer.compress(mutate(packer.decompress(content), rng)))


def inside_zip(content: bytes, rng: random.Random) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w") as new:
        victim = rng.choice([name for name in old.namelist() if not re.search("theme|docProps", name)])
        for member in old.infolist():
            new.writestr(member, mutate(old.read(member), rng) if member.filename == victim else old.read(member))
    return file.getvalue()


def inside_checksum(content: bytes, rng: random.Random) -> bytes:
    body = mutate(content[:-4], rng)
    return body + zlib.crc32(body).to_bytes(4, "little")


def written(write: Callable[..., object], *arguments: Any, **keywords: Any) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, "sample"), *arguments, **keywords)
        return next(Path(folder).iterdir()).read_bytes()


def npy_samples() -> list[bytes]:
    return [written(np.save, np.column_stack([X, Y])), written(np.save, np.rec.fromarrays([X[:, 0], Y.astype("U2")]))]


def npz_samples() -> list[bytes]:
    return [written(np.savez, X, Y > 0), written(np.savez_compressed, X=X, y=Y.astype("S2"))]


def zip_samples() -> list[bytes]:
    def write(path: Path, content: bytes) -> None:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("rows.csv", content)
            archive.writestr("README", "About")

    return [written(write, content) for content in TEXTS]


def matlab_samples() -> list[bytes]:
    names = Y.astype(str).astype(object)
    return [written(savemat, {"X": X, "y": Y}), written(savemat, {"X": csc_array(X), "y": names})]


def sparse_samples() -> list[bytes]:
    return [written(save_npz, csr_array(X).asformat(layout)) for layout in ("csr", "csc", "coo")]


def workbook_samples() -> list[bytes]:
    book = openpyxl.Workbook()
    for row in [["a", "b", "label"], *([*x, f"class {y}"] for x, y in zip(X, Y, strict=True))]:
        book.worksheets[0].append(row)
    return [written(book.save)]


def model_samples() -> list[bytes]:
    fits = [
        cpla.pla(X, Y),
        cpla.pocket(X, Y.astype(str), polynomial=2, standardize=True, rng=0),
        cpla.dual(X, Y, kernel="poly", average=True),
        cpla.dual(csr_array(X), [1, 2, 3, 1], positive=1, kernel="rbf"),
    ]
    data = cpla.read_data(io.StringIO("sex,label\nM,a\nF,b\n?,c\n"), missing="mean")
    fits.append(data.attach(cpla.pocket(*data, max_updates=9, rng=0)))
    return [written(fit.save) for fit in fits]


def experiment_samples() -> list[bytes]:
    """One or more of each version of the format."""
    return [path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("tests/gui/samples/*.cplax"))]


def read_data(path: Path, labels: bytes | None = None) -> list[Any]:
    """What is read, or why not, with each way of treating missing values. Raises if it is refused with all."""
    outcomes: list[Any] = []
    ways: tuple[Any, ...] = ("mean", "drop") if path.stat().st_size < 400 and labels is None else ("mean",)
    for missing in ways:
        try:
            data = cpla.read_data(path, missing=missing, labels=None if labels is None else io.BytesIO(labels))
        except ValueError as error:
            problem = error.args[0].values["problem"] if labels is None else error.args[0]
            if problem.template == "{text}":
                raise AssertionError(f"not one of the reader's own messages: {error}") from error
            outcomes.append(str(error))
            continue
        values = data.X if isinstance(data.X, np.ndarray) else data.X.data
        assert data.X.shape[0] == len(data.y) > 0
        assert np.isfinite(values).all()
        assert all(isinstance(note, Message) for note in data.notes)
        outcomes.append((values.tolist(), data.y.tolist(), data.notes))
        if labels is None:
            again = cpla.read_data(path, like=data, missing=missing, require_label=False).X
            assert again.shape[0] > len(data.y) or not (again != data.X).sum(), "it reads differently as a test file"
    if all(isinstance(outcome, str) for outcome in outcomes):
        raise ValueError(outcomes)
    return outcomes


def read_in_bulk(path: Path) -> None:
    """The parser of large files must agree with that of small ones."""

    def outcome() -> object:
        try:
            return read_data(path)
        except ValueError as error:
            return str(error)

    expected = outcome()
    with patch.object(rows, "BULK_FROM_BYTES", 0), patch.object(text, "FIRST_BLOCK_BYTES", 1):
        assert outcome() == expected
    if isinstance(expected, str):
        raise ValueError(expected)


def read_labels(path: Path) -> None:
    assert len(cpla.read_data(io.StringIO("id,a\n1,5\n2,6\n3,2\n4,0\n"), labels=path).y) == 4


def read_model(path: Path) -> None:
    """What loads must be safe to use, too."""
    fit = cpla.load(path)
    repr(fit)
    with suppress(ValueError):
        cpla.read_data(io.StringIO("sex,label\nM,a\n,b\n"), like=fit)
    fit.predict(X)


class Target(NamedTuple):
    samples: Callable[[], list[bytes]]
    read: Callable[[Path], object]
    mutation: Mutation = mutate
    cost: int = 1  # a target that is this many times slower gets as many times fewer cases


def packed(packer: Any) -> Target:
    return Target(
        lambda: list(map(packer.compress, TEXTS + LIBSVM)), read_data, partial(inside_packing, packer), cost=3
    )


TARGETS = {
    "text": Target(lambda: TEXTS, read_data),
    "libsvm": Target(lambda: LIBSVM, read_data),
    "bulk": Target(lambda: TEXTS + ARFF, read_in_bulk, cost=2),
    "arff": Target(lambda: ARFF, read_data),
    "labels": Target(lambda: LABELS, read_labels),
    "gzip": packed(gzip),
    "bz2": packed(bz2),
    "xz": packed(lzma),
    "zip": Target(zip_samples, read_data, inside_zip),
    "matlab": Target(matlab_samples, read_data, cost=40),
    "sparse": Target(sparse_samples, partial(read_data, labels=LABELS[0]), inside_zip, cost=40),
    "npy": Target(npy_samples, read_data),
    "npz": Target(npz_samples, read_data, inside_zip),
    "xlsx": Target(workbook_samples, read_data, inside_zip, cost=20),
    "model": Target(model_samples, read_model, inside_checksum),
    "experiment": Target(experiment_samples, load_experiment, inside_checksum),
}


def serve(name: str, pipe: Connection) -> None:
    """In the child: answer each path with "read", "refused" or what went wrong."""
    if name == "bulk":  # Polars reserves far more addresses than it uses, so let it do that first
        cpla.read_data(io.StringIO("0.5,1\n" * 10**6))
    if sys.platform == "linux":
        import resource

        limit = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + MEMORY
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    warnings.simplefilter("error")
    pipe.send("ready")
    while True:
        path = pipe.recv()
        try:
            TARGETS[name].read(path)
            pipe.send("read")
        except ValueError as error:  # its subclasses come from other libraries' insides, and are not clear messages
            pipe.send("refused" if type(error) is ValueError else traceback.format_exc(-2))
        except Exception:
            pipe.send(traceback.format_exc(-2))


class Child:
    def __init__(self, name: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(name, far_end), daemon=True)
        self.process.start()
        far_end.close()
        self.pipe.recv()

    def outcome(self, path: Path) -> str:
        self.pipe.send(path)
        try:
            if self.pipe.poll(SECONDS):
                return str(self.pipe.recv())
            failure = f"no answer within {SECONDS} s"
        except (EOFError, ConnectionError):
            failure = "the process crashed"
        self.stop()
        return failure

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


def fuzz(name: str, cases: int, seed: int, folder: Path) -> int:
    """Run one target's cases, and count the failures."""
    target, child = TARGETS[name], Child(name)
    samples, rng = target.samples(), random.Random(f"{name} {seed}")
    counts = {"read": 0, "refused": 0, "failed": 0}
    for case in range(-len(samples), max(1, cases // target.cost)):
        path = folder / f"{name}-{case}"
        mutation = target.mutation if rng.random() < 0.8 else mutate
        path.write_bytes(samples[case] if case < 0 else mutation(rng.choice(samples), rng))
        outcome = child.outcome(path)
        if outcome == "read" or (outcome == "refused" and case >= 0):  # the samples themselves must be read
            counts[outcome] += 1
            path.unlink()
        else:
            counts["failed"] += 1
            print(f"{path}: {outcome}")
            child = child if child.process.is_alive() else Child(name)
    child.stop()
    print(f"{name}: " + ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items()), flush=True)
    return counts["failed"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m stress.fuzz", description="Fuzz the project's readers.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"any of {', '.join(TARGETS)} (default: all)")
    parser.add_argument("--cases", type=int, default=2000, metavar="N", help="for each target (default: 2000)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no target is called {unknown.pop()!r}")
    folder = Path(tempfile.mkdtemp(prefix="cpla-fuzz-"))
    if sum(fuzz(name, arguments.cases, arguments.seed, folder) for name in arguments.targets or TARGETS):
        return 1
    folder.rmdir()
    return 0


if __name__ == "__main__":
    sys.exit(main())
