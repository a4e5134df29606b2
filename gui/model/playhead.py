"""The place in a run that the app shows."""

import math

FULL_SPEED = math.inf
SPEEDS = (0.5, 1, 2, 4, 10, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FULL_SPEED)  # updates a second
SWING_BELOW = 6.0  # faster than this many updates a second, nobody can follow a single one
STEP_SPEED = 1.25


class Playhead:
    """At position 2.4, update 3 is on show and its swing is 40% done."""

    def __init__(self) -> None:
        self.position = 0.0
        self.speed = 1.0
        self.playing = False
        self._race_to: int | None = None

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
        """The update that it is racing to, or 0."""
        if self.playing and self.speed == FULL_SPEED:
            return math.inf
        return self._race_to or 0

    @property
    def racing(self) -> bool:
        """Whether it keeps up with the training, however fast that goes."""
        return self.goal > 0

    @property
    def moving(self) -> bool:
        return self.playing or self.racing or self.position != self.step

    def pause(self) -> None:
        if self.phase == 1.0:
            self.position = float(self.step)
        self.playing, self._race_to = False, None

    def seek(self, step: int) -> None:
        self.position = float(step)
        self._race_to = None

    def swing_to(self, step: int) -> None:
        """Play that one update."""
        self.pause()
        self.position = step - 0.999

    def race_to(self, step: int) -> None:
        self.seek(min(step, self.step))
        self._race_to = step

    def tick(self, seconds: float, available: int, ended: bool) -> None:
        if self.racing:
            self.position = float(min(available, self.goal))
        elif self.playing:
            self.position = min(self.position + seconds * self.speed, available)
        else:
            self.position = min(self.position + seconds * STEP_SPEED, self.step)
        if self.position == self._race_to or (ended and self.position == available):
            self._race_to = None
