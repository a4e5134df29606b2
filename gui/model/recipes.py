"""The library's datasets, as the app offers them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cpla
from cpla.messages import Message

from .editable import EditablePoints

MAX_SIZE = 1_000_000


@dataclass(frozen=True)
class Generator:
    """A function of `cpla.datasets`, and which of a recipe's settings it takes."""

    title: Message
    function: str
    takes: tuple[str, ...] = ()
    fixed: tuple[tuple[str, object], ...] = ()


_RANDOM = ("n", "noise", "rng")
GENERATORS = {
    "separable": Generator(Message("Separable"), "separable", (*_RANDOM, "margin")),
    "random_line": Generator(Message("Random line"), "random_line", _RANDOM),
    "blobs": Generator(Message("Two blobs"), "blobs", _RANDOM),
    "semicircles": Generator(Message("Double semicircle"), "semicircles", _RANDOM),
    "moons": Generator(Message("Moons"), "moons", _RANDOM),
    "circles": Generator(Message("Circles"), "circles", _RANDOM),
    "separable_10": Generator(Message("Separable, 10 features"), "separable", (*_RANDOM, "margin"), (("d", 10),)),
    "li_hang": Generator(Message("Li Hang's three points"), "li_hang"),
    **{
        name: Generator(Message("{name} gate", name=name.upper()), "gate", (), (("name", name),))
        for name in ("and", "or", "nand", "xor")
    },
    "slow": Generator(Message("Slow for its size"), "slow", ("n",)),
}


@dataclass(frozen=True)
class Recipe:
    dataset: str = "separable"
    n: int = 60
    margin: float = 0.05
    noise: float = 0.0
    rng: int = 0

    @property
    def generator(self) -> Generator:
        return GENERATORS[self.dataset]

    def arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.generator.takes} | dict(self.generator.fixed)

    def load(self) -> EditablePoints:
        generate, arguments = getattr(cpla.datasets, self.generator.function), self.arguments()
        made = generate(**arguments)
        # Noise is applied last, so the same seed without it gives the same rows with their true labels.
        flipped = made.y != generate(**arguments | {"noise": 0.0}).y if arguments.get("noise") else None
        facts = {"name": self.generator.title, "target": made.target, "flipped": flipped}
        return EditablePoints.of(made.X, made.y, **facts, origin=self)


DEMO = Recipe(rng=5)
