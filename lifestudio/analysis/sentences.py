"""Fates in words."""

from lifestudio.analysis.outcome import SeenGrowth
from lifestudio.model import Message, Point
from lifestudio.model.orbit import Motion

TOO_LARGE = Message("This pattern is too large to analyse.")
ONLY_AS_A_WHOLE = Message(
    "The pattern is followed only as a whole. A census, apgcodes and proof of growth need a rule with two states "
    "and a range of 1, and no walls."
)
TOO_LARGE_FOR_A_CENSUS = Message("The pattern is too large to be taken apart, so there is no census or apgcode.")


def unsettled(generation: int, growth: SeenGrowth | None) -> Message:
    if growth == "linear":
        return Message(
            "Not settled. Its population grew in proportion to time, up to generation {generation}. "
            "That was only seen, not proved.",
            generation=generation,
        )
    if growth == "quadratic":
        return Message(
            "Not settled. Its population grew as the square of time, up to generation {generation}. "
            "That was only seen, not proved.",
            generation=generation,
        )
    return Message("Not settled by generation {generation}.", generation=generation)


def dies(generation: int, at_once: bool) -> Message:
    if at_once:
        return Message("There are no live cells.")
    return Message("Dies at generation {generation}.", generation=generation)


def growing(period: int, displacement: Point | None) -> Message:
    if displacement is None:
        return Message("Grows for ever, with period {period}.", period=period)
    if not any(displacement):
        return Message("Grows for ever: a gun of period {period}.", period=period)
    speed = Motion(period, displacement).speed
    return Message("Grows for ever: a puffer of period {period}, moving at {speed}.", period=period, speed=speed)


def periodic(motion: Motion, name: Message | None = None) -> Message:
    if name:
        return Message("{name}. {description}", name=name, description=periodic(motion))
    if motion.moves:
        return Message("A spaceship of period {period}, moving at {speed}.", period=motion.period, speed=motion.speed)
    if motion.period > 1:
        return Message("An oscillator of period {period}.", period=motion.period)
    return Message("A still life.")


def settles_into_objects(generation: int, count: int) -> Message:
    if count == 1:
        return Message("Settles at generation {generation} into one object.", generation=generation)
    if not generation:
        return Message("Already settled: {count} objects.", count=count)
    return Message("Settles at generation {generation} into {count} objects.", generation=generation, count=count)


def settles_beside_ships(generation: int, period: int, count: int) -> Message:
    return Message(
        "Settles at generation {generation} into an oscillator of period {period}. Spaceships that escape: {count}.",
        generation=generation,
        period=period,
        count=count,
    )


def settles_as_a_whole(generation: int, motion: Motion) -> Message:
    if motion.moves:
        return Message(
            "Settles at generation {generation} into a spaceship of period {period}, moving at {speed}.",
            generation=generation,
            period=motion.period,
            speed=motion.speed,
        )
    if motion.period > 1:
        return Message(
            "Settles at generation {generation} into an oscillator of period {period}.",
            generation=generation,
            period=motion.period,
        )
    return Message("Settles at generation {generation} into a still life.", generation=generation)
