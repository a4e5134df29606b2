"""The progress bar."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

Report = Callable[[int], object]

_SILENT: AbstractContextManager[Report] = nullcontext(lambda done: None)


def progress_bar(shown: bool, total: int | None, unit: str) -> AbstractContextManager[Report]:
    """Gives a function to call with the amount done so far."""
    return _bar(total, unit) if shown else _SILENT


@contextmanager
def _bar(total: int | None, unit: str) -> Iterator[Report]:
    from tqdm.auto import tqdm

    with tqdm(total=total, unit=f" {unit}", unit_scale=total is None or total >= 10**4) as bar:
        yield lambda done: bar.update(done - bar.n)
