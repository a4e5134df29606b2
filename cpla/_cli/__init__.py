"""The `cpla` command: arguments → inputs → the library → a report."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from .arguments import build_parser
from .terminal import complain, discard_output, is_closed_pipe, prepare_streams
from .values import join_values

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    prepare_streams()
    try:
        arguments = build_parser().parse_args(join_values(sys.argv[1:] if argv is None else argv))
        status: int = arguments.command(arguments)
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            discard_output()
            return CLOSED_PIPE
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return BAD_INPUT
    except MemoryError:
        complain("there is not enough memory for this")
        return BAD_INPUT
    except (ValueError, TypeError, ArithmeticError, ImportError) as error:
        complain(error)
        return BAD_INPUT
    return status
