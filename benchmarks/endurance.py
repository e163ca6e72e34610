"""Memory while a window runs a soup flat out and searches soups, for twenty minutes. It needs a display."""

import psutil

from benchmarks.harness import MEGABYTE, print_table, soup
from benchmarks.rig import Rig, rig
from lifestudio.ui.documents.player import SPEEDS
from tests.ui.life.find.finding import ask

MINUTES = 2, 5, 10, 15, 20


def reading(user: Rig, minute: int, since: int) -> tuple[object, ...]:
    user.pass_time(60 * (minute - since))
    assert user.player.is_running and user.life.finder.is_searching
    window = psutil.Process()
    sizes = window.memory_info().rss, sum(child.memory_info().rss for child in window.children())
    return minute, *(f"{size / MEGABYTE:,.0f} MB" for size in sizes), f"{user.player.generation:,}"


def main() -> None:
    with rig() as user:
        # Under this rule a soup boils for ever, so the engine can skip nothing.
        user.show(soup(512, 512, "B34/S34", "torus"))
        ask(user, "Soups")
        user.life.finder.start()
        user.player.set_speed_index(len(SPEEDS))
        user.player.toggle()
        rows = (reading(user, minute, since) for minute, since in zip(MINUTES, (0, *MINUTES), strict=False))
        print_table(("Minute", "Window", "Workers", "Generation"), rows)


if __name__ == "__main__":
    main()
