"""Limits on analysis are counted in work, never in seconds, so that an answer is the same on every machine."""

from lifestudio.model import Progress, unwatched

# One unit is one cell stepped once. A kernel reports back after this many: about a hundredth of a second.
SLICE = 150_000
WORK_PER_EFFORT = 16_000_000


class Budget:
    def __init__(self, work: int, progress: Progress = unwatched, sharers: tuple["Budget", ...] = ()) -> None:
        self.total = self.left = work
        self.spent_on_trials = 0
        self._progress, self._sharers = progress, sharers

    @property
    def spent(self) -> int:
        return self.total - self.left

    def spend(self, work: int) -> None:
        self.left -= work
        for budget in self._sharers:
            budget.spent_on_trials += work
        self.report()

    def report(self, _fraction_of_stage: float = 0.0) -> None:
        """Also serves as the progress callback of a stage whose work is not counted."""
        self._progress(min(1.0, 1 - self.left / self.total))

    def share(self, fraction: float) -> "Budget":
        """For a trial that may fail. It can be cancelled like this one, but does not count against it."""
        return Budget(round(self.total * fraction), self.report, (*self._sharers, self))
