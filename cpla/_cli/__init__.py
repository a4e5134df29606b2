"""The `cpla` command: arguments → inputs → one library call → output."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence

from .arguments import build_parser, join_values
from .output import complain

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a label that the console cannot show must not end the run
    try:
        arguments = build_parser().parse_args(join_values(sys.argv[1:] if argv is None else argv))
        status: int = arguments.command(arguments)
        print(end="", flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would complain
        return CLOSED_PIPE
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return BAD_INPUT
    except MemoryError:
        complain("there is not enough memory for this")
        return BAD_INPUT
    except (ValueError, TypeError, ArithmeticError, ImportError) as error:
        complain(str(error))
        return BAD_INPUT
    return status
