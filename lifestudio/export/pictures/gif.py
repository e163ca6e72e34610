"""An animated GIF, written a frame at a time so that its length costs no memory."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from lifestudio.export.pictures.layout import Layout
from lifestudio.export.pictures.raster import Scene, image, pixel_inks
from lifestudio.formats.plumbing.atomic import replacing
from lifestudio.model.geometry import Point

# Browsers slow down a frame of less than 20 ms, and the format counts hundredths of a second in 16 bits.
_SHORTEST_FRAME, _LONGEST_FRAME = 20, 655_350
_KEEP_LAST_FRAME = 1
_TRAILER = b";"


def write_gif(frames: Iterable[tuple[Scene, Point]], layout: Layout, milliseconds: int, path: str | Path) -> None:
    """Each frame is a scene and the slide of the view, in pixels. It loops for ever."""
    from PIL.GifImagePlugin import getdata, getheader

    duration = min(max(milliseconds, _SHORTEST_FRAME), _LONGEST_FRAME)
    with replacing(path) as file:
        shown = None
        for scene, slide in frames:
            inks = pixel_inks(scene, layout, slide)
            if shown is None:
                file.writelines(getheader(image(inks, layout), info={"loop": 0, "optimize": False})[0])
            changed = np.ones(inks.shape, bool) if shown is None else inks != shown
            rows, columns = _span(changed, across=1), _span(changed, across=0)
            patch = image(inks[rows, columns], layout)
            file.writelines(getdata(patch, (columns.start, rows.start), duration=duration, disposal=_KEEP_LAST_FRAME))
            shown = inks
        file.write(_TRAILER)


def _span(changed: np.ndarray, across: int) -> slice:
    """From the first change to the last. A frame with none still needs one pixel."""
    places = np.flatnonzero(changed.any(axis=across)).tolist() or [0]
    return slice(places[0], places[-1] + 1)
