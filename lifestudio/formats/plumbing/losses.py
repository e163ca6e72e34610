"""What several formats cannot hold."""

from lifestudio.formats.plumbing.limits import too_many_to_list
from lifestudio.model.design import Design
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import Rule, TableRule


def listing_refusal(design: Design) -> Message | None:
    universe = design.universe
    return too_many_to_list(universe.population + universe.walls.population + design.annotation.marks.population)


def two_state_refusal(design: Design) -> Message | None:
    """Why a format that lists dead and live cells cannot hold this design."""
    universe = design.universe
    if universe.rule.states > 2:
        return Message(
            "The rule {rule} has {count} states, but this format holds only two. Use RLE (.rle).",
            rule=excerpt(str(universe.rule)),
            count=universe.rule.states,
        )
    return listing_refusal(design)


def table_left_out(rule: Rule) -> tuple[Message, ...]:
    """For where a two-state table is written in the ordinary notation."""
    if not isinstance(rule, TableRule):
        return ()
    return (
        Message(
            "The rule {rule} is written as {notation}, which acts the same, so its table is left out.",
            rule=excerpt(rule.name),
            notation=excerpt(str(rule.two_state)),
        ),
    )
