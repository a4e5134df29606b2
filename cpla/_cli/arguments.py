"""The commands and their flags. Training flags are made from `cpla.OPTIONS`."""

from __future__ import annotations

import argparse
import csv
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

import cpla

from . import check as _check
from . import fit as _fit
from . import gui as _gui
from . import predict as _predict
from . import trials as _trials
from .inputs import TRAINING_OPTIONS
from .output import flag

_EXAMPLES = {
    "fit": [
        "train.dat --steps",
        "train.dat --algorithm pocket --max-updates 50 --test test.dat",
        "iris.data --classes Iris-setosa,Iris-versicolor --save iris.cpla",
    ],
    "predict": ["iris.cpla flowers.csv", "iris.cpla - --scores < flowers.csv"],
    "check": ["train.dat", "train.dat --polynomial 2 --json"],
    "trials": ["train.dat -n 2000", "train.dat --algorithm pocket --max-updates 50 --test test.dat"],
    "animate": ["train.dat -o run.gif"],
    "gui": ["train.dat"],
}
_DATA_HELP = "a text table, workbook, NumPy file or LIBSVM file; - for standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="cpla",
        description="The perceptron, exact and fast: PLA, Pocket and the dual form.",
        epilog=_examples(f"{name} {examples[0]}" for name, examples in _EXAMPLES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"cpla {cpla.__version__}")
    parser.set_defaults(command=lambda _: parser.exit(2, parser.format_help()))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add_command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=_examples(f"{name} {example}" for example in _EXAMPLES[name]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            usage="%(prog)s " + {"predict": "MODEL FILE [options]", "gui": "[FILE]"}.get(name, "FILE [options]"),
            prog=f"cpla {name}",
        )
        command.set_defaults(command=run)
        return command

    fit = add_command("fit", _fit.run, "train on a file, and say why the run stopped")
    _add_run_flags(fit)
    _add_fit_flags(fit)

    predict = add_command("predict", _predict.run, "print a saved model's label for each row")
    predict.add_argument("model", metavar="MODEL", help="a file from cpla fit --save")
    predict.add_argument("--scores", action="store_true", help="print each row's score too, after a tab")
    _add_data_flags(predict)

    check = add_command("check", _check.run, "say whether the rows are separable, with the margin and PLA's bound")
    _add_data_flags(check)
    _add_training_flags(check, _check.OPTIONS)

    trials = add_command("trials", _trials.run, "repeat a run in many random orders, and sum the runs up")
    trials.add_argument("-n", type=int, default=1000, metavar="N", help="how many trials (default: 1000)")
    _add_run_flags(trials, order="How rows are visited; shuffled by default, and random_mistake for Pocket")

    animate = add_command("animate", _gui.animate, "draw a run as a GIF; it needs no display")
    animate.add_argument("-o", "--output", default="run.gif", metavar="GIF", help="where to write (default: run.gif)")
    _add_run_flags(animate)
    _add_fit_flags(animate)

    gui = add_command("gui", _gui.start, "open the app")
    gui.add_argument("file", nargs="?", metavar="FILE", help="data or a saved experiment (default: a demo)")
    return parser


def join_values(argv: Sequence[str]) -> list[str]:
    """Allow `--init -1,2`, whose value argparse would take for a flag, and `--classes 1 5` beside `--classes 1,5`."""
    joined: list[str] = []
    for word in argv:
        last = joined[-1] if joined else ""
        if last == "--classes" or (re.fullmatch(r"--[\w-]+", last) and re.match(r"-\.?\d", word)):
            joined[-1] += f"={word}"
        elif re.fullmatch("--classes=[^,]*", last) and not word.startswith("--"):
            joined[-1] += f",{word}"
        else:
            joined.append(word)
    return joined


def _examples(commands: Iterable[str]) -> str:
    return "\n  cpla ".join(["examples:", *commands])


def _add_run_flags(command: argparse.ArgumentParser, **helps: str) -> None:
    command.add_argument("--algorithm", "-a", choices=("pla", "pocket", "dual"), default="pla", help="default: pla")
    command.add_argument("--test", metavar="FILE", help="labelled rows to measure the result on")
    command.add_argument(
        "--progress", action=argparse.BooleanOptionalAction, help="show a progress bar (default: on a terminal)"
    )
    _add_data_flags(command)
    _add_training_flags(command, TRAINING_OPTIONS, **helps)


def _add_fit_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--save", metavar="MODEL", help="write the model, for cpla predict")
    command.add_argument("--steps", action="store_true", help="print the run update by update")
    command.add_argument(
        "--max-steps", type=_count, default=1000, metavar="N", help="how many updates --steps shows (default: 1000)"
    )


def _add_data_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help=_DATA_HELP)
    command.add_argument("--json", action="store_true", help="print one JSON object")
    group = command.add_argument_group("reading the file (inferred unless given)")
    group.add_argument("--label", metavar="COLUMN", help="the label column, by name or by position from 0")
    group.add_argument("--columns", type=_words, metavar="A,B,...", help="the feature columns, likewise")
    group.add_argument("--classes", type=_words, metavar="A,B", help="keep only the rows with these two labels")
    group.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names")
    group.add_argument("--separator", type=_separator, metavar="CHAR", help="such as ';', tab or space")
    group.add_argument("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    group.add_argument("--encoding", metavar="NAME", help="such as utf-16 or gb18030 (default: UTF-8)")
    group.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")


def _add_training_flags(command: argparse.ArgumentParser, names: Iterable[str], **helps: str) -> None:
    group = command.add_argument_group("training")
    values: dict[type, dict[str, Any]] = {
        bool: {"action": "store_true"},
        int: {"type": _count, "metavar": "N"},
        float: {"type": float, "metavar": "X"},
        list: {"type": _numbers, "metavar": "W0,W1,..."},
        object: {"metavar": "LABEL"},
    }
    for name in names:
        option = cpla.OPTIONS[name]
        remarks = [f"{' and '.join(option.algorithms)} only"] if len(option.algorithms) < 3 else []
        if option.default is not None and option.kind is not bool:
            remarks.append(f"default: {option.default}")
        text = helps.get(name, option.help) + (f" ({'; '.join(remarks)})" if remarks else "")
        value = {"choices": option.choices, "type": _choice} if option.choices else values[option.kind]
        flags = [flag(name), "--seed"] if name == "rng" else [flag(name)]
        group.add_argument(*flags, default=None, help=text.replace("%", "%%"), **value)


def _choice(text: str) -> str:
    return text.replace("-", "_")


def _separator(text: str) -> str:
    return {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)


def _words(text: str) -> list[str]:
    return [word.strip() for word in next(csv.reader([" ".join(text.splitlines())]), [])]


def _numbers(text: str) -> list[float]:
    try:
        return [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of numbers such as 0,1.5,-2") from None


def _count(text: str) -> int:
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    if power := re.fullmatch(r"(\d+)e(\d\d?)", text):
        return int(power[1] + "0" * int(power[2]))
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
