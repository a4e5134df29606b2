"""The commands and their flags. Training flags are made from `cpla.OPTIONS`."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import cpla

from . import values
from .commands import app, check, fit, predict, trials
from .inputs import TRAINING_OPTIONS
from .spelling import flag
from .terminal import escaped

_EXAMPLES = {
    "fit": [
        "train.dat",
        "train.dat --steps",
        "iris.data --hold-out 0.2 --plot iris.png --save iris.cpla",
        "train.dat --algorithm pocket --max-updates 50 --test test.dat",
        "train.dat --algorithm fewest_errors --effort 10",
    ],
    "predict": ["iris.cpla flowers.csv", "iris.cpla - --scores < flowers.csv"],
    "check": ["train.dat", "train.dat --polynomial 2 --json"],
    "trials": ["train.dat -n 2000 --plot updates.png", "train.dat --algorithm pocket --max-updates 50 --test test.dat"],
    "animate": ["train.dat -o run.gif"],
    "gui": ["train.dat", "--lesson --language zh_TW"],
}
_OPERANDS = {"predict": "MODEL FILE", "gui": "[FILE]"}
_BY_KIND: dict[type, dict[str, Any]] = {
    bool: {"action": "store_true"},
    int: {"type": values.count, "metavar": "N"},
    float: {"type": float, "metavar": "X"},
}
# The options that are typed otherwise than their kind says.
_BY_NAME: dict[str, dict[str, Any]] = {
    "init": {"type": values.start, "metavar": "W0,W1,..."},
    "positive": {"metavar": "LABEL"},
    "sample_weight": {"metavar": "COLUMN", "help": "The column that says how much each row counts; it is no feature"},
    "class_weight": {
        "type": values.class_weights,
        "metavar": "WEIGHTS",
        "help": "How much each class counts: balanced, or a list such as yes=5,no=1",
    },
    "standardize": {
        "action": argparse.BooleanOptionalAction,
        "help": "Train on columns of mean 0 and deviation 1; Pocket does so by default if you set no limit",
    },
}
_ALIASES = {"rng": ["--seed"], "sample_weight": ["--weights"]}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {escaped(message)} (see {self.prog} --help)\n")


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
            usage=f"%(prog)s {_OPERANDS.get(name, 'FILE')} [options]",
            prog=f"cpla {name}",
        )
        command.set_defaults(command=run)
        return command

    command = add_command("fit", fit.run, "find a separator or else weights with few errors, and report on them")
    _add_algorithm(command, None, "fewest_errors")
    command.add_argument("--effort", type=float, metavar="X", help="multiplies the work of fewest_errors (default: 1)")
    _add_fit_flags(command)

    command = add_command("predict", predict.run, "print a saved model's label for each row")
    command.add_argument("model", metavar="MODEL", help="a file from cpla fit --save")
    command.add_argument("--scores", action="store_true", help="print each row's scores too, after tabs")
    _add_data_flags(command)

    command = add_command("check", check.run, "say whether the rows are separable, and by how much or how nearly")
    command.add_argument(
        "--effort",
        type=float,
        default=check.EFFORT,
        metavar="X",
        help="how hard to search for the fewest errors (default: %(default)s)",
    )
    _add_data_flags(command)
    _add_training_flags(command, check.OPTIONS, standardize="Measure on columns of mean 0 and deviation 1")

    command = add_command("trials", trials.run, "repeat a run in many random orders, and sum the runs up")
    _add_algorithm(command, "pla")
    command.add_argument("-n", type=values.count, default=1000, metavar="N", help="how many trials (default: 1000)")
    _add_run_flags(command, "a histogram", order="How rows are visited; shuffled, or random_mistake for Pocket")

    command = add_command("animate", app.animate, "draw a run as a GIF; it needs no display")
    _add_algorithm(command, "pla")
    command.add_argument("-o", "--output", default="run.gif", metavar="GIF", help="where to write (default: run.gif)")
    command.set_defaults(effort=None)
    _add_fit_flags(command)

    command = add_command("gui", app.start, "open the app")
    command.add_argument("file", nargs="?", metavar="FILE", help="data or a saved experiment (default: a demo)")
    command.add_argument("--lesson", action="store_true", help="present the lesson that comes with the app, or FILE's")
    command.add_argument("--language", metavar="CODE", help="en, zh_TW or zh_CN (default: your last choice)")
    return parser


def _examples(commands: Iterable[str]) -> str:
    return "\n  cpla ".join(["examples:", *commands])


def _add_algorithm(command: argparse.ArgumentParser, default: str | None, *more: str) -> None:
    command.add_argument(
        "--algorithm",
        "-a",
        type=values.choice,
        choices=(*cpla.ALGORITHMS, *more),
        default=default,
        help=f"default: {default or 'pla if you set a limit or a separator is found, and otherwise pocket'}",
    )


def _add_fit_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--save", metavar="MODEL", help="write the model, for cpla predict")
    command.add_argument("--steps", action="store_true", help="print the run update by update")
    command.add_argument(
        "--max-steps", type=values.count, default=1000, metavar="N", help="how many updates to print (default: 1000)"
    )
    _add_run_flags(command, "the boundary")


def _add_run_flags(command: argparse.ArgumentParser, figure: str, **helps: str) -> None:
    test = command.add_mutually_exclusive_group()
    test.add_argument("--test", metavar="FILE", help="labelled rows to measure the result on")
    test.add_argument(
        "--hold-out", type=values.fraction, metavar="SHARE", help="test on this share of each class, such as 0.2"
    )
    command.add_argument("--test-labels", metavar="FILE", help="the labels of --test, if they are in another file")
    command.add_argument("--plot", metavar="FILE", help=f"draw {figure} to a .png, .svg or .pdf file")
    command.add_argument(
        "--progress", action=argparse.BooleanOptionalAction, help="show a progress bar (default: on a terminal)"
    )
    _add_data_flags(command)
    _add_training_flags(command, TRAINING_OPTIONS, **helps)


def _add_data_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a table, workbook or data file; - for standard input")
    command.add_argument("--json", action="store_true", help="print one JSON object")
    add = command.add_argument_group("reading the file (inferred unless given)").add_argument
    add("--label", metavar="COLUMN", help="the label column, by name or by position from 0")
    add("--labels", metavar="FILE", help="the labels, if they are in a file of their own")
    for name, text in {
        "--columns": "the feature columns: names, positions from 0, or ranges such as 2-31",
        "--drop": "columns to leave out",
        "--categorical": "columns to take as categories, whatever they hold",
        "--classes": "keep only the rows with these labels",
    }.items():
        add(name, type=values.words, metavar="A,B,...", help=text)
    add("--missing", choices=("drop", "mean"), help="leave out the rows with a missing value, or fill it in")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names")
    add("--separator", type=values.separator, metavar="CHAR", help="such as ';', tab or space")
    add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    add("--encoding", metavar="NAME", help="such as utf-16 or gb18030 (default: UTF-8)")
    add("--sheet", metavar="NAME", help="the sheet of a workbook, or a file within a zip archive")


def _add_training_flags(command: argparse.ArgumentParser, names: Iterable[str], **helps: str) -> None:
    group = command.add_argument_group("training")
    for name in names:
        option = cpla.OPTIONS[name]
        form = dict(
            _BY_NAME.get(name) or _BY_KIND.get(option.kind) or {"choices": option.choices, "type": values.choice}
        )
        remarks = [] if option.algorithms == cpla.ALGORITHMS else [f"{' and '.join(option.algorithms)} only"]
        if option.default is not None and option.kind is not bool:
            remarks.append(f"default: {option.default}")
        text = helps.get(name, form.get("help", option.help)) + (f" ({'; '.join(remarks)})" if remarks else "")
        form["help"] = text.replace("%", "%%")
        group.add_argument(flag(name), *_ALIASES.get(name, ()), default=None, **form)
