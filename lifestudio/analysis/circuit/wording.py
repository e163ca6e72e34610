"""A circuit's report in words. This module does not import numba."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from operator import or_

from lifestudio.analysis.circuit.parts import HERSCHEL, PI, B, R
from lifestudio.analysis.circuit.report import CircuitReport, Finding, Loss, Passage, Ship
from lifestudio.analysis.outcome import CensusRow, Fate, Stream
from lifestudio.model import Cells, Message, Point
from lifestudio.model.course import Colour
from lifestudio.model.messages import in_a_list

Namer = Callable[[CensusRow], Message | str]

_GLIDER = "xq4_153"
_MOST_KINDS_OF_DEBRIS = 3
_HEADINGS = {
    (0, -1): Message("north"),
    (1, -1): Message("north-east"),
    (1, 0): Message("east"),
    (1, 1): Message("south-east"),
    (0, 1): Message("south"),
    (-1, 1): Message("south-west"),
    (-1, 0): Message("west"),
    (-1, -1): Message("north-west"),
}
_ONE = {
    HERSCHEL: Message("A Herschel"),
    B: Message("A B-heptomino"),
    R: Message("An R-pentomino"),
    PI: Message("A pi-heptomino"),
}
_COLOURS = {Colour.WHITE: Message("white"), Colour.BLACK: Message("black")}
_PROPER_NAMES = "Kok", "Schick", "Coe", "Canada", "Sir "


def own_name(row: CensusRow) -> Message:
    return row.title


def findings(fate: Fate | None, circuit: CircuitReport | None, name_of: Namer = own_name) -> list[Finding]:
    """Whether it works, then what comes out, then the figures."""
    streams = [_stream(one, name_of) for one in fate.outputs.streams] if fate and fate.outputs else []
    if circuit is None:
        return streams
    if fate and is_synthesis(fate, circuit):
        return [_making(fate, circuit, name_of), *_traffic(circuit, name_of)]
    streams = [] if circuit.led_away else streams
    lines = [Finding(_loss(loss, circuit, name_of), loss.kind.cells, is_damage=True) for loss in circuit.losses]
    if len(lines) > 1 and circuit.losses[0].generation is not None:
        lines[0] = lines[0]._replace(text=Message("{loss} It is the first casualty.", loss=lines[0].text))
    if circuit.has_parts:
        lines[:1] = [(lines[0] if lines else _no_loss(circuit, bool(streams)))._replace(is_verdict=True)]
    return [*lines, *streams, *_debris(circuit, name_of), *_chain(circuit), *_traffic(circuit, name_of)]


def census_lines(fate: Fate, name_of: Namer = own_name) -> list[Finding]:
    return [Finding(_counted(row, name_of), row.cells, generation=fate.counted_at, row=row) for row in fate.objects]


def counted_gliders(count: int) -> Message:
    return Message("1 glider") if count == 1 else Message("{count} gliders", count=count)


def _counted(row: CensusRow, name_of: Namer) -> Message:
    return Message("{count} × {name}", count=row.count, name=name_of(row))


class _InASentence(Message):
    """A name, without its capital."""

    def render(self, translate: Callable[[str], str], number: Callable[[float], str]) -> str:
        name = super().render(translate, number)
        return name if name.startswith(_PROPER_NAMES) else name[:1].lower() + name[1:]


def is_synthesis(fate: Fate | None, circuit: CircuitReport) -> bool:
    """Gliders are used up in building: what comes of them is few objects, and no less than was lost."""
    gliders, lost = len(circuit.entering), sum(loss.kind.cells.population for loss in circuit.losses)
    if not (fate and fate.objects and fate.settles_at is not None and circuit.watched_until is None):
        return False
    if {ship.kind.apgcode for ship in circuit.entering} != {_GLIDER} or circuit.led_away or circuit.unjudged:
        return False
    objects = sum(row.count for row in fate.objects)
    if circuit.leaving:
        return objects == 1 and circuit.leaving[0].kind.apgcode != _GLIDER
    made = sum(row.cells.population for row in circuit.debris)
    if objects == 1:
        return made > lost or (gliders > 1 and made == lost > 0)
    if gliders > 2 and not lost and sum(row.count for row in circuit.debris) == 1:
        return True
    # A sheet of stages ends as one object for each, and that which is only shown.
    return made > lost and (not circuit.has_parts or 2 * (objects - 1) <= gliders > 2)


def _making(fate: Fate, circuit: CircuitReport, name_of: Namer) -> Finding:
    rows, count = circuit.debris or fate.objects, len(circuit.entering)
    gliders, name = counted_gliders(count), name_of(rows[0])
    if isinstance(name, Message):
        name = _InASentence(name.template, **name.values)
    if (objects := sum(row.count for row in rows)) > 1:
        text = Message("Makes {count} objects with {gliders}.", count=objects, gliders=gliders)
    elif str(name).startswith((*"aeiouAEIOU",)) and not str(name).startswith("uni"):
        text = Message("Makes an {name} with {gliders}.", name=name, gliders=gliders)
    else:
        text = Message("Makes a {name} with {gliders}.", name=name, gliders=gliders)
    return Finding(text, entering=circuit.entering, is_verdict=True)


def _no_loss(circuit: CircuitReport, has_streams: bool) -> Finding:
    if circuit.unjudged:
        return Finding(Message("What is at rest survives. What is in mid-reaction cannot be judged."), circuit.unjudged)
    if len(circuit.led_away) > 1:
        return Finding(Message("If the signals that come out are led away, nothing is destroyed."))
    for signal in circuit.led_away:
        text = Message(
            "{name} comes out at generation {generation}. If it is led away, nothing is destroyed.",
            name=_ONE[signal.kind],
            generation=signal.time,
        )
        if period := circuit.period:
            text = Message(
                "{name} comes out every {period} generations. If each is led away, nothing is destroyed.",
                name=_ONE[signal.kind],
                period=period,
            )
        return Finding(text, Cells.from_points(signal.cells), generation=signal.time)
    if circuit.debris:
        return Finding(Message("Nothing is destroyed, but debris is left."))
    if period := circuit.period:
        return Finding(Message("Nothing is destroyed. The circuit has period {period}.", period=period))
    if circuit.entering and not (circuit.leaving or has_streams):
        return Finding(Message("Nothing comes out, and nothing is destroyed."), entering=circuit.entering)
    return Finding(Message("Nothing is destroyed."), entering=circuit.entering, leaving=circuit.leaving)


def _debris(circuit: CircuitReport, name_of: Namer) -> Iterator[Finding]:
    if circuit.has_parts and (debris := circuit.debris):
        kinds = [_counted(row, name_of) for row in debris]
        if len(kinds) > _MOST_KINDS_OF_DEBRIS:
            text = Message("Debris: {count} objects", count=sum(row.count for row in debris))
        else:
            text = Message("Debris: {objects}", objects=in_a_list(kinds))
        yield Finding(text, reduce(or_, (row.cells for row in debris)), generation=circuit.debris_at)


def _chain(circuit: CircuitReport) -> Iterator[Finding]:
    number = 0
    for follows, name, cells, times in circuit.chain:
        number = number + 1 if follows else 1
        text = Message("{number}. {name}", number=number, name=name)
        if time := min(filter(None, times), default=None):
            text = Message("{number}. {name}, repeat time {time}", number=number, name=name, time=time)
        yield Finding(text, cells)


def _loss(loss: Loss, circuit: CircuitReport, name_of: Namer) -> Message:
    name, generation = name_of(loss.kind), loss.generation
    if circuit.watched_until is not None:
        return Message(
            "Broken: {name}, at generation {generation}, and still so at {latest}.",
            name=name,
            generation=generation,
            latest=circuit.watched_until,
        )
    if loss.is_only_out_of_phase:
        return Message("Put out of phase: {name}.", name=name)
    if generation is None:
        return Message("Destroyed: {name}.", name=name)
    return Message("Destroyed: {name}, at generation {generation}.", name=name, generation=generation)


def _stream(stream: Stream, name_of: Namer) -> Finding:
    kind, displacement, interval, courses, point, generation = stream
    what = _counted(kind, name_of)
    if (kind.apgcode, kind.count) == (_GLIDER, 1):
        what = Message("A glider")
    where = heading_of(displacement) if any(displacement) else Message("left behind")
    text = Message("{what} every {interval} generations, {where}", what=what, interval=interval, where=where)
    lane = tuple(Ship(kind, course, point) for course in courses[:1])
    return Finding(text, leaving=lane) if lane else Finding(text, kind.cells, generation=generation)


def _traffic(circuit: CircuitReport, name_of: Namer) -> Iterator[Finding]:
    for signal in circuit.led_away if circuit.unjudged or circuit.losses or len(circuit.led_away) > 1 else ():
        text = Message("Led away: {name}, at generation {generation}", name=signal.kind.name, generation=signal.time)
        yield Finding(text, Cells.from_points(signal.cells), generation=signal.time)
    for passage in circuit.passages:
        before, after = passage
        yield Finding(_passage(passage, name_of), entering=(before,), leaving=(after,))
    if sooner := circuit.repeat_time_without_glider:
        text = Message(
            "Repeat time: {time} generations, or {sooner} if the new Herschel’s first glider is eaten",
            time=circuit.repeat_time,
            sooner=sooner,
        )
        yield Finding(text)
    elif circuit.repeat_time:
        yield Finding(Message("Repeat time: {time} generations", time=circuit.repeat_time))
    if circuit.chain and (time := circuit.repeat_time):
        limits = [part for part in circuit.chain if time in part.repeat_times]
        text = Message("It is set by how the parts are joined, and by none alone.")
        if limits:
            text = Message("It is set by: {parts}", parts=in_a_list(list(dict.fromkeys(part.name for part in limits))))
        yield Finding(text, reduce(or_, (part.cells for part in limits), Cells()))
    for ship in circuit.entering:
        yield Finding(Message("In: {ship}", ship=_ship(ship, name_of)), entering=(ship,))
    for ship in {ship.course: ship for ship in (*circuit.leaving, *(one.after for one in circuit.passages))}.values():
        yield Finding(Message("Out: {ship}", ship=_ship(ship, name_of)), leaving=(ship,))


def _ship(ship: Ship, name_of: Namer) -> Message:
    course = ship.course
    figures = Message("lane {lane}, timing {timing}", lane=str(course.lane), timing=str(course.timing))
    colour = [_COLOURS[course.colour]] if course.colour else []
    return in_a_list([name_of(ship.kind), heading_of(course.direction), figures, *colour])


def _passage(passage: Passage, name_of: Namer) -> Message:
    before, after = passage
    changes = []
    if before.kind.apgcode != after.kind.apgcode:
        changes.append(Message("comes out as {name}", name=name_of(after.kind)))
    if passage.turn:
        changes.append(Message("turns right") if passage.turn > 0 else Message("turns left"))
    else:
        changes.append(Message("turns back") if passage.turns_back else Message("goes straight on"))
        if lanes := passage.lanes_to_the_left:
            count = _figure(abs(lanes))
            left = Message("lane shifted {count} left", count=count)
            changes.append(left if lanes > 0 else Message("lane shifted {count} right", count=count))
    if before.course.colour and after.course.colour:
        is_kept = before.course.colour is after.course.colour
        changes.append(Message("keeps colour") if is_kept else Message("changes colour"))
    if (delay := passage.delay) is not None:
        changes.append(_delay(delay))
    return Message("{name}: {changes}", name=name_of(before.kind), changes=in_a_list(changes))


def _delay(delay: Fraction) -> Message:
    if not delay:
        return Message("on time")
    if abs(delay) == 1:
        return Message("1 generation late") if delay > 0 else Message("1 generation early")
    if delay > 0:
        return Message("{count} generations late", count=_figure(delay))
    return Message("{count} generations early", count=_figure(-delay))


def _figure(value: Fraction) -> int | str:
    return int(value) if value.denominator == 1 else str(value)


def heading_of(displacement: Point) -> Message:
    dx, dy = displacement
    nearest = _HEADINGS[(dx > 0) - (dx < 0), (dy > 0) - (dy < 0)]
    return Message("obliquely {heading}", heading=nearest) if 0 != abs(dx) != abs(dy) != 0 else nearest
