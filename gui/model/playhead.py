"""The place in a run that the app shows."""

import math

from cpla.scene.shot import MISTAKE_STOP

FULL_SPEED = math.inf
SPEEDS = (0.5, 1, 2, 4, 10, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FULL_SPEED)  # updates a second
SWING_BELOW = 6.0  # faster than this many updates a second, nobody can follow a single one
STEP_SPEED = 1.0


class Playhead:
    """At position 2.4, update 3 is on show and 40% played.

    It can rest at two stops in each update: where the mistake is pointed out, and where it has been corrected.
    """

    def __init__(self) -> None:
        self.position = 0.0
        self.speed = 1.0
        self.playing = False
        self.rest = 0.0  # the stop that it is at, or is on its way to when it is not playing
        self._race_to: float | None = None

    @property
    def step(self) -> int:
        return math.ceil(self.position)

    @property
    def slow(self) -> bool:
        return not (self.racing or (self.playing and self.speed > SWING_BELOW))

    @property
    def phase(self) -> float:
        return 1.0 - (self.step - self.position) if self.slow else 1.0

    @property
    def goal(self) -> float:
        """The position that it is racing to, or 0."""
        if self.playing and self.speed == FULL_SPEED:
            return math.inf
        return self._race_to or 0

    @property
    def racing(self) -> bool:
        """Whether it keeps up with the training, however fast that goes."""
        return self.goal > 0

    @property
    def moving(self) -> bool:
        return self.playing or self.racing or self.position != self.rest

    def pause(self) -> None:
        if self.phase == 1.0:
            self.position = self.rest = float(self.step)
        self.playing, self._race_to = False, None

    def seek(self, position: float) -> None:
        self.position = self.rest = float(position)
        self._race_to = None

    def forward(self, *, whole_update: bool) -> None:
        """Play on to the next stop, or to the end of the next update."""
        self.pause()
        done = math.floor(self.rest)
        self.position = self.rest + 0.001
        self.rest = done + (MISTAKE_STOP if self.rest == done and not whole_update else 1.0)

    def back(self, *, whole_update: bool) -> None:
        self.pause()
        before = self.step - 1
        self.seek(max(before + (MISTAKE_STOP if self.phase > MISTAKE_STOP and not whole_update else 0), 0))

    def race_to(self, position: float) -> None:
        self.seek(min(position, self.step))
        self._race_to = position

    def tick(self, seconds: float, available: int, ended: bool) -> None:
        if self.racing:
            self.position = self.rest = float(min(available, self.goal))
        elif self.playing:
            self.position = min(self.position + seconds * self.speed, available)
            self.rest = self.step - 1 + MISTAKE_STOP if self.phase <= MISTAKE_STOP else float(self.step)
        else:
            self.position = min(self.position + seconds * STEP_SPEED, self.rest)
        if self.position == self._race_to or (ended and self.position == available):
            self._race_to = None
