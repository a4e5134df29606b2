"""All that it takes to bring the app back to a moment."""

from dataclasses import dataclass, field

from cpla.scene.shot import View

from .experiment import Experiment


@dataclass(frozen=True, eq=False)
class Snapshot:
    experiment: Experiment
    view: View = field(default_factory=View)
    position: float = 0.0  # the playhead's
    panel: str = "update"  # a panel's name, perhaps with "/" and one of its views; "" if the panels are hidden
    tried: tuple[float, ...] | None = None  # a line set by hand
    speed: float | None = None  # if it is playing, in updates a second
