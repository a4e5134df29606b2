"""A sequence of scenes with captions, which a lecturer builds and steps through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cpla.messages import Message

from .snapshot import Snapshot

MOST_SCENES = 1000


@dataclass(frozen=True, eq=False)
class LessonScene:
    snapshot: Snapshot
    title: str = ""
    caption: str = ""


class Lesson:
    """`index` is the chosen scene, or None if there is none."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scenes: tuple[LessonScene, ...] = ()
        self.index: int | None = None
        self.saved_scenes: tuple[LessonScene, ...] = ()
        self._on_change = on_change

    @property
    def chosen(self) -> LessonScene | None:
        return None if self.index is None else self.scenes[self.index]

    @property
    def is_unsaved(self) -> bool:
        return bool(self.scenes) and self.scenes != self.saved_scenes

    def open(self, scenes: Sequence[LessonScene], index: int | None) -> None:
        self.saved_scenes = tuple(scenes)
        self._become(scenes, index)

    def choose(self, index: int) -> None:
        self._become(self.scenes, index)

    def insert(self, scene: LessonScene, index: int | None = None) -> None:
        """By default, after the chosen scene."""
        if len(self.scenes) >= MOST_SCENES:
            raise ValueError(Message("a lesson holds at most {most:,} scenes", most=MOST_SCENES))
        if index is None:
            index = len(self.scenes) if self.index is None else self.index + 1
        self._become([*self.scenes[:index], scene, *self.scenes[index:]], index)

    def revise(self, **changes: Any) -> None:
        """Change the chosen scene's title, caption or snapshot."""
        self._become([replace(each, **changes) if each is self.chosen else each for each in self.scenes], self.index)

    def remove(self) -> None:
        self._become([each for each in self.scenes if each is not self.chosen], self.index)

    def move(self, source: int, destination: int) -> None:
        scenes = list(self.scenes)
        scenes.insert(destination, scenes.pop(source))
        self._become(scenes, destination)

    def _become(self, scenes: Sequence[LessonScene], index: int | None) -> None:
        self.scenes = tuple(scenes)
        self.index = min(max(index or 0, 0), len(scenes) - 1) if scenes else None
        self._on_change()
