"""The mouse, or the keyboard's cursor, as tools see it."""

from dataclasses import dataclass

from lifestudio.model.geometry import Point


@dataclass(frozen=True)
class Pointer:
    cell: Point
    shift: bool = False
    control: bool = False
    erasing: bool = False
