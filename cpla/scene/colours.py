"""The light and dark colours. The classes use the Okabe–Ito palette, and differ in shape as well."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    window: str
    surface: str
    field: str
    border: str
    hover: str
    ink: str
    muted: str
    accent: str
    positive: str
    negative: str
    grid: str
    positive_area: str  # the shading beside the boundary
    negative_area: str
    positive_depth: str  # the shading at the largest score in view
    negative_depth: str
    mistake: str  # the outline of a mistake's box
    mistake_area: str
    kept: str
    fewest: str
    change: str
    guide: str
    alarm: str

    def of_class(self, sign: int) -> str:
        return self.positive if sign > 0 else self.negative


LIGHT = Theme(
    window="#f3f4f7",
    surface="#ffffff",
    field="#ffffff",
    border="#d5d9e0",
    hover="#e4e7ed",
    ink="#1c2230",
    muted="#5d6678",
    accent="#0b66b2",
    positive="#0072b2",
    negative="#d55e00",
    grid="#dfe3ea",
    positive_area="#f1f7fc",
    negative_area="#fef7f0",
    positive_depth="#c5e0f3",
    negative_depth="#f9dabf",
    mistake="#9a7500",
    mistake_area="#fff2b3",
    kept="#009e73",
    fewest="#c81e3c",
    change="#b52d86",
    guide="#7a52c7",
    alarm="#b3261e",
)
DARK = Theme(
    window="#171a21",
    surface="#20242d",
    field="#2c323e",
    border="#3a404d",
    hover="#2f3541",
    ink="#e9ecf2",
    muted="#a0a8b8",
    accent="#56b4e9",
    positive="#56b4e9",
    negative="#f59a4a",
    grid="#343a47",
    positive_area="#202a36",
    negative_area="#2a282b",
    positive_depth="#1f4462",
    negative_depth="#533826",
    mistake="#f0d860",
    mistake_area="#14161c",
    kept="#2fd0a0",
    fewest="#ff6b7d",
    change="#f58bcb",
    guide="#b79cf5",
    alarm="#ff8a80",
)
