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
    positive_area: str
    negative_area: str
    mistake: str
    kept: str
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
    positive_area="#e6f1f9",
    negative_area="#fcefe4",
    mistake="#ffd92e",
    kept="#009e73",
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
    positive_area="#1e3040",
    negative_area="#352b27",
    mistake="#857400",
    kept="#2fd0a0",
    change="#f58bcb",
    guide="#b79cf5",
    alarm="#ff8a80",
)
