"""One generation under the user's hands: its cells, what is selected, and what floats."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.joins import fallen, folded, unfolded
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.rules import LIFE, Rule
from lifestudio.model.topology import Topology, TopologyKind
from lifestudio.model.universe import Universe


@dataclass(frozen=True, eq=False)
class Sheet:
    """It has a selection, which is an unfolded region of the ground, or a piece above the ground, or neither."""

    ground: Universe = field(default_factory=Universe)
    selection: Cells = field(default_factory=Cells)
    piece: Piece | None = None

    @cached_property
    def universe(self) -> Universe:
        """The ground with the piece on it: what is run and saved."""
        if self.piece is None:
            return self.ground
        return replace(self.ground, pattern=self.piece.onto(self.ground.live, self.topology))

    @cached_property
    def fallen(self) -> Cells:
        """The cells of the piece that hang over an edge."""
        return fallen(self.piece.cells, self.topology) if self.piece else Cells()

    @property
    def topology(self) -> Topology:
        return self.ground.topology

    @property
    def has_selection(self) -> bool:
        return self.piece is not None or bool(self.selection)

    @property
    def region(self) -> Cells:
        return self.piece.footprint if self.piece else self.selection

    @property
    def nbytes(self) -> int:
        return self.ground.live.nbytes + (self.piece.cells.nbytes if self.piece else 0)

    def is_selected(self, point: Point) -> bool:
        home = self.topology.wrap(point)
        return point in self.region or (home is not None and home in folded(self.region, self.topology))

    def selected_piece(self) -> Piece:
        if self.piece:
            return self.piece
        box = self.selection.bounds
        if box is None:
            raise LifeError(Message("Nothing is selected. Pick an object (F3) or select an area (F4) first."))
        return Piece(unfolded(self.ground.live, self.topology, box) & self.selection, self.selection)

    def selection_alone(self) -> Universe:
        """The selected cells by themselves, or everything if nothing is selected."""
        if not self.has_selection:
            return self.universe
        return replace(self.selected_piece().alone(self.ground), generation=self.ground.generation)

    # Changes that leave the universe as it is.

    def selecting(self, region: Cells) -> "Sheet":
        return Sheet(self.universe, region)

    def deselected(self) -> "Sheet":
        return Sheet(self.universe)

    def selecting_all(self) -> "Sheet":
        box = self.topology.habitat if self.topology.is_finite else self.universe.bounds
        return self.selecting(Cells.filled(box) if box else Cells())

    def selecting_less(self, region: Cells) -> "Sheet":
        return self.selecting(self._without(self.region, region))

    def selecting_more(self, region: Cells) -> "Sheet":
        return self.selecting(self.region | self._without(region, self.region))

    def lifting(self, piece: Piece) -> "Sheet":
        """The piece, made of cells of the universe, comes off the ground."""
        return Sheet(self._with(self.universe.live - folded(piece.cells, self.topology)), piece=piece)

    def lifted(self) -> "Sheet":
        return self if self.piece else self.lifting(self.selected_piece())

    # Edits.

    def holding(self, piece: Piece) -> "Sheet":
        """Another piece in place of the one that floats."""
        return Sheet(self.ground, piece=piece.brought_home(self.topology) if piece.cells or piece.region else None)

    def stamped(self, piece: Piece) -> "Sheet":
        return self.deselected().holding(piece)

    def suited_to(self, pattern: Universe) -> "Sheet":
        """An empty sheet takes on a pattern's rule and world, where its own are still the defaults."""
        ground = self.universe
        if ground.live:
            return self
        world = ground.topology if ground.topology.is_finite else pattern.topology
        return Sheet(replace(ground, rule=pattern.rule if ground.rule == LIFE else ground.rule, topology=world))

    def painted(self, cells: Cells, alive: bool) -> "Sheet":
        live = self.universe.live
        return Sheet(self._with(live | cells if alive else live - cells), self.selection)

    def cleared(self) -> "Sheet":
        return Sheet(self._with(Cells()))

    def cleared_inside(self) -> "Sheet":
        return Sheet(self.lifted().ground, self.selection)

    def cleared_outside(self) -> "Sheet":
        lifted = self.lifted()
        return replace(lifted, ground=self._with(lifted.ground.live & folded(self.region, self.topology)))

    def inverted(self) -> "Sheet":
        lifted = self.lifted()
        piece = lifted.selected_piece()
        return lifted.holding(replace(piece, cells=piece.footprint - piece.cells, region=piece.footprint))

    def cropped(self) -> "Sheet":
        """Only the selected cells are kept. A finite world shrinks to the selection; on the plane, that tightens."""
        piece = self.selected_piece()
        if not self.topology.is_finite:
            return Sheet(self._with(Cells())).holding(Piece(piece.cells))
        box = piece.bounds.grown(self.topology.kind is TopologyKind.FRAME)
        world = replace(self.topology, width=box.width, height=box.height)
        return Sheet(replace(self.ground, pattern=piece.centred((0, 0)).cells, topology=world))

    def filled(self, symmetry: Symmetry, density: float, seed: int, progress: Progress = unwatched) -> "Sheet":
        """Random cells in the selection, or else in the whole of a finite world."""
        if not (self.has_selection or self.topology.is_finite):
            raise LifeError(Message("Select an area to fill (F4), or choose a finite world."))
        world = self.topology.habitat
        region = folded(self.region, self.topology) or Cells.filled(world)
        # Images that wrapped round would land on each other, and raise the density.
        covered, noise = symmetry.cells(region), symmetry.noise(region, density, seed, progress)
        return Sheet(self._with(self.universe.live - covered | noise.cropped(world)), self.region)

    def under(self, rule: Rule) -> "Sheet":
        return replace(self, ground=replace(self.ground, rule=rule))

    def within(self, topology: Topology, shift: Point = (0, 0)) -> "Sheet":
        """In another world, without the cells that lie outside it once they are shifted."""
        live = self.universe.live.translated(*shift).cropped(topology.habitat)
        return Sheet(replace(self.universe, pattern=live, topology=topology))

    def selectable(self, box: Rect) -> Rect | None:
        """The part of a dragged rectangle that covers the world, at most once."""
        world = self.topology.habitat
        left = max(box.left, min(world.left, box.right - world.width)) if self.topology.mirroring(1, 0) else world.left
        top = max(box.top, min(world.top, box.bottom - world.height)) if self.topology.mirroring(0, 1) else world.top
        return box.intersection(world._replace(left=left, top=top))

    def _without(self, region: Cells, other: Cells) -> Cells:
        """Across a join, the two may hold different copies of one cell."""
        box = region.bounds
        return region - other - unfolded(folded(other, self.topology), self.topology, box) if box else region

    def _with(self, live: Cells) -> Universe:
        return replace(self.ground, pattern=live)
