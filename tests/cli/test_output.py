"""No output destroys a file, and users' text stays text."""

import errno
import io
import os
import signal
import subprocess
import sys

import numpy as np
import pytest

import cpla
from cpla._cli import main
from cpla._cli.terminal import label_text

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals, pipes and links")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fit book.csv --save book.csv", "would destroy the data"),
        ("fit book.csv --labels xor.csv --save xor.csv", "would destroy the data"),
        ("fit book.csv --save pets.csv", "is not a saved cpla model"),
        ("fit book.csv --save absent/model", "no folder absent"),
        ("fit book.csv --save .", "is a folder"),
        ("fit book.csv --save -", "needs the name of a file"),
        ("fit book.csv --save x.png --plot ./x.png", "would both write"),
        ("animate book.csv -o book.csv", "would destroy the data"),
        ("animate book.csv -o pets.csv", "is not a GIF"),
        ("animate book.csv --save x.gif -o X.gif", "would both write"),
        ("animate book.csv --save run.gif", "would both write"),
        ("trials book.csv --test xor.csv --plot xor.csv", "would destroy the data"),
        ("trials book.csv --plot data.png", "is not a PNG"),
        ("fit book.csv --plot figure.txt", ".svg"),
    ],
)
def test_a_bad_destination_is_refused_before_any_work(run, folder, write, command, message):
    if message in (".svg", "is not a PNG"):
        pytest.importorskip("matplotlib")
    write("data.png", "1,2\n")
    before, result = contents(folder), run(command)
    assert (result.status, result.out, contents(folder)) == (2, "", before)
    assert message in result.err


def test_a_model_may_replace_a_model(run):
    assert run("fit book.csv --save model").status == run("fit pets.csv --save model").status == 0
    assert run("predict model pets.csv").out.split() == ["cat", "cat", "dog", "dog"]


@posix_only
def test_a_link_does_not_hide_that_two_outputs_are_one(run, folder):
    (folder / "link").symlink_to("x.gif")
    assert "would both write" in run("animate book.csv --save link -o x.gif").err


def test_redirected_streams_are_not_written_over(start, folder):
    before = contents(folder)
    with (folder / "book.csv").open() as rows, start("fit", "-", "--save", "book.csv", stdin=rows) as process:
        assert (process.wait(), contents(folder)) == (2, before)
    with (folder / "out").open("w") as out, start("fit", "book.csv", "--save", "out", stdout=out) as process:
        assert process.wait() == 2


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2+3", "'-2+3"),
        ('"=1+1"', '\'"=1+1"'),
        ("a,=1+1; +b", "a,'=1+1;' +b"),
        ("a\n=1", "a\\n=1"),
        ("a\t\x1b[2J\x9b\u202e", "a\\t\\x1b[2J\\x9b\\u202e"),
        *((same, same) for same in ("-1", "+1", "-1e-05", "+", "-", "<=50K", "(-1,-0.5]", "Iris-setosa", "男 性")),
    ],
)
def test_a_label_stays_text(label, text):
    assert label_text(label) == text


def test_no_command_passes_on_an_escape_or_a_formula(run, write):
    rows = "1.5,a\x1b[2J\n2.5,a\x1b[2J\n5.5,=1+1\n6.5,=1+1\n9.5,c\n9.75,c\n"
    write("rows.csv", f"size\x1b[31m,label\n{rows}")
    commands = ["fit rows.csv --steps --save model", "check rows.csv", "trials rows.csv -n 2", "predict model rows.csv"]
    results = [run(command) for command in commands]
    assert [result.status for result in results] == [0] * 4
    assert results[-1].out.split()[1:3] == ["a\\x1b[2J", "'=1+1"]
    results += [run("fit rows.csv --positive z"), run("fit", "\x1b[2J"), run("fit rows.csv", "--\x1b[2J")]
    assert not any("\x1b" in result.out + result.err for result in results)
    assert run("predict model rows.csv --json").json["predictions"][1:3] == ["a\x1b[2J", "=1+1"]


def test_redirected_output_is_utf8_whatever_the_locale(start):
    options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options["env"] = os.environ | {"PYTHONIOENCODING": "cp1252"}
    rows = "身高,重,性別\n1.5,1,男\n-1.5,2,女\n"
    with start("fit", "-", "--weights", "重", "--save", "model", **options) as process:
        assert "Read standard input: 2 rows of 1 feature ('身高')" in process.communicate(rows)[0]
    with start("predict", "model", "-", **options) as process:
        out, err = process.communicate(rows)
    assert (out, "身高" in err) == ("男\n女\n", True)


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(run, monkeypatch, platform, status):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    run("fit book.csv")  # so that nothing is imported while the platform is feigned
    with monkeypatch.context() as patch:
        for name, value in {"stdout": Closed(), "stderr": io.StringIO(), "platform": platform}.items():
            patch.setattr(sys, name, value)
        assert main(["fit", "book.csv"]) == status


def test_it_runs_with_no_console(monkeypatch, folder):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        statuses = [main(["fit", "book.csv", "--save", "model"]), main(["predict", "model", "book.csv"])]
    assert (statuses, (folder / "model").exists()) == ([0, 0], True)


@posix_only
@pytest.mark.parametrize(("ending", "status", "err"), [("pipe", 141, ""), ("ctrl-c", 130, "cpla: interrupted\n")])
def test_a_closed_pipe_and_ctrl_c_end_quietly(start, ending, status, err):
    flags = "--max-updates 1e5 --steps --max-steps 1e4" if ending == "pipe" else "--max-updates 1e15"
    with start("fit", "xor.csv", *flags.split(), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close() if ending == "pipe" else process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (err, status)


def test_dates_are_predicted_as_dates(run, write):
    cpla.pla([[1, 2], [-1, -2]], np.array(["2020-01-01", "2021-06-30"], "datetime64[ns]")).save("dates.cpla")
    write("new.csv", "2,3\n-2,-3\n")
    assert [line[:10] for line in run("predict dates.cpla new.csv").out.split()] == ["2020-01-01", "2021-06-30"]
    facts = run("predict dates.cpla new.csv --json").json
    assert [label[:10] for label in facts["predictions"] + facts["classes"]] == ["2020-01-01", "2021-06-30"] * 2
