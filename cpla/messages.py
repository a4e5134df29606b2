"""Sentences that keep their parts, so that the command line can respell them and the app can translate them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

__all__ = ["Keyword", "Message", "OptionName", "message_of", "sentences"]


@dataclass(frozen=True)
class Keyword:
    """An option that a message tells the user to set, and optionally the value to give it."""

    name: str
    value: Any = None

    def __str__(self) -> str:
        if self.name == "algorithm":  # in Python each algorithm is a function
            return str(self.value)
        return f"{self.name}=" + ("" if self.value is None else repr(self.value))


class OptionName(Keyword):
    """An option that a message is about. Python spells it without the equals sign."""

    def __str__(self) -> str:
        return self.name


class Message(str):
    """A `str.format` template with its values filled in. Values may be `Keyword`s and other messages.

    Errors take one as their argument: `ValueError(Message("set {limit} first", limit=Keyword("max_updates")))`.
    """

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.template,), self.values

    def worded(self, *, translate: Callable[[str], str] = str, spell: Callable[[Keyword], str] = str) -> str:
        """The sentence with each template translated, and each keyword spelt as the reader would set it."""

        def shown(value: Any) -> Any:
            if isinstance(value, Message):
                return value.worded(translate=translate, spell=spell)
            return spell(value) if isinstance(value, Keyword) else value

        return translate(self.template).format(**{name: shown(value) for name, value in self.values.items()})


def message_of(cause: BaseException | str) -> Message:
    """An error or a note as a `Message`. Plain text stays as it is."""
    text = cause.args[0] if isinstance(cause, BaseException) and len(cause.args) == 1 else cause
    return text if isinstance(text, Message) else Message("{text}", text=str(cause))


def sentences(first: Message, *others: Message) -> Message:
    """Whole sentences, one after another."""
    return Message("{first} {second}", first=first, second=sentences(*others)) if others else first
