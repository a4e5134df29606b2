"""What to draw: a frame, how far its update has got, and the viewer's choices."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .geometry import Camera

if TYPE_CHECKING:
    from .._separability import Separability
    from .frame import Frame, Weights
    from .geometry import Floats
    from .points import Points

# Shares of an update's time. The mistake is pointed out, y·x moves to the tip of w, the line swings, and it rests.
MISTAKE_STOP, SWING_START, SWING_END = 0.25, 0.4375, 0.875


@dataclass(frozen=True)
class View:
    """How the user wants to look."""

    columns: tuple[int, int] | None = None  # a slice; None picks the truest view for the data
    follow_pocket: bool = False
    equal_aspect: bool = True
    mistakes: bool = True
    vectors: bool = True
    target: bool = False
    margin: bool = False
    flipped: bool = False
    fewest: bool = True
    camera: Camera = field(default_factory=Camera)

    def columns_of(self, points: Points) -> tuple[int, int] | None:
        """The columns on the axes, or None for the profile."""
        if points.n_features <= 2:
            return 0, 1
        return self.columns if self.columns and max(self.columns) < points.n_features else None


@dataclass(frozen=True, eq=False)
class Shot:
    """All that one picture depends on."""

    frame: Frame
    phase: float = 1.0  # how much of the frame's update has been played
    view: View = field(default_factory=View)
    separability: Separability | None = None
    witness: bool = False
    trials: Floats | None = None  # the final w of each trial
    slow: bool = True  # whether there is time to take in a single update
    fewest: Weights | None = None  # the line with the fewest errors
    by_hand: bool = False  # whether the frame's weights are a line that the user set

    @property
    def finished(self) -> bool:
        """Whether it shows a run's result."""
        return self.frame.is_last and self.phase == 1

    @property
    def explained(self) -> bool:
        """Whether to show the old line and the arrows of this update. A result is shown alone."""
        return self.slow and self.frame.step is not None and not self.finished

    @property
    def at_mistake(self) -> bool:
        """Whether the row has been found wrong, and not yet corrected."""
        return self.frame.step is not None and self.phase <= MISTAKE_STOP

    @property
    def slide(self) -> float:
        """How far y·x has moved to the tip of w."""
        return self._eased(MISTAKE_STOP, SWING_START)

    @property
    def swing(self) -> float:
        """How far the line has moved from its old place to its new one."""
        return self._eased(SWING_START, SWING_END)

    def _eased(self, start: float, end: float) -> float:
        share = min(max((self.phase - start) / (end - start), 0.0), 1.0)
        return share * share * (3 - 2 * share) if self.frame.before else 1.0
