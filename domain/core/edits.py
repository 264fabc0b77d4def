"""Carrying an edit of a list over to a copy that has had changes of its own."""

from typing import TypeVar

T = TypeVar("T")


def revised(held: tuple[T, ...], old: tuple[T, ...], new: tuple[T, ...]) -> tuple[T, ...]:
    """`held`, without what was lost between `old` and `new`, and with what was gained."""
    kept = [each for each in held if each in new or each not in old]
    gained = [each for each in new if each not in old and each not in held]
    return (*kept, *gained)
