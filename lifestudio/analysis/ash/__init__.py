"""From many small patterns on the plane straight to their ash, hundreds of times as fast as `objects.settling`.

Tiles run a pattern until its population repeats. Its cells are then taken apart into clusters, and it has settled if
each is periodic alone and no two can ever meet. `objects.settling` names each new cluster once, and takes over any
pattern that leaves a doubt. `settler` is the way in.
"""

from lifestudio.analysis.outcome import Fate
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.universe import Universe


def quick_fate_of(
    universe: Universe, effort: int = 1, progress: Progress = unwatched, notes_visits: bool = True
) -> Fate:
    """What `analysis.fate_of` gives, but sooner for a small pattern that settles. It needs `Stage.ASH` compiled.

    Without `notes_visits`, which takes as long as all the rest, `touched` may be left empty.
    """
    from lifestudio.analysis.ash import fates

    return fates.fate_of(universe, effort, progress, notes_visits)
