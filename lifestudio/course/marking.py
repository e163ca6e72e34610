"""Whether an answer meets an exercise's goal, and if not, why."""

from collections.abc import Iterator
from dataclasses import replace

from lifestudio import analysis, formats
from lifestudio.course.exercise import (
    MOST_GENERATIONS,
    NUMBERS,
    OBJECTS,
    PREDICTIONS,
    Exercise,
    ExerciseGoal,
    answered_in,
    start_of,
)
from lifestudio.course.verdict import Verdict
from lifestudio.engine import Simulation, advanced
from lifestudio.engine.wolfram import Diagram
from lifestudio.model import Cells, Design, LifeError, Message, Progress, Universe, excerpt, portion, unwatched
from lifestudio.model.wolfram.experiment import Experiment

_MOST_ADDED = 10_000
_MOST_DESCRIPTION_LINES = 22
_SOLVED = Verdict(True, (Message("Solved."),))


def mark(exercise: Exercise, answer: Design | Experiment, progress: Progress = unwatched) -> Verdict:
    """Of the answer's file, only its cells, or its number or rows, count. A wrong cell is at the facts `x` and `y`."""
    start, tried, exercise = exercise.start, start_of(answer), answered_in(answer, exercise)
    if isinstance(start, Experiment) or isinstance(tried, Experiment):
        if tried != start:
            return _failed(Message("The rule, the edges and the first row must stay those of the exercise."))
        return _mark_prediction(exercise, exercise.rows, progress)
    if tried.rule != start.rule:
        return _failed(Message("The rule must stay that of the exercise, {rule}.", rule=excerpt(str(start.rule))))
    if (tried.topology, tried.walls) != (start.topology, start.walls):
        return _failed(Message("The world and any walls must stay those of the exercise."))
    if exercise.goal in PREDICTIONS:
        return _mark_prediction(exercise, tried.live, progress)
    added = tried.live - start.live
    if missing := start.live - tried.live:
        if isinstance(answer, Design) and answer.universe.generation:
            return _failed(Message("This was drawn on a later generation. Reset the run, then draw."))
        return _failed(Message("The given cells must stay. Missing: {count}.", count=missing.population), at=missing)
    if stray := exercise.area and added - exercise.area:
        return _failed(Message("Cells added outside the area: {count}.", count=stray.population), at=stray)
    if added.population > (most := _MOST_ADDED if exercise.most is None else exercise.most):
        return _failed(Message("Cells added: {count}. The limit is {most}.", count=added.population, most=most))
    if fault := next(_faults(exercise, tried, added, progress), None):
        return _failed(fault, Message("Outcome: {fate}", fate=analysis.fate_of(tried, progress=progress).sentence))
    return _SOLVED


def handout(
    exercise: Exercise, design: Design | Experiment, takes_out: bool, progress: Progress
) -> Design | Experiment:
    """The file to give out. `takes_out` what the area holds, which is then the teacher's own answer, and must pass."""
    start = exercise.start
    if isinstance(start, Experiment):
        given: Design | Experiment = exercise.written_in(replace(start, comments=design.comments))
    else:
        assert isinstance(design, Design)
        if start.rule.states > 2:
            raise LifeError(Message("An exercise is a Life 1.05 file, so its rule must have two states."))
        if exercise.goal is ExerciseGoal.REACH:
            exercise = replace(exercise, target=advanced(start, exercise.generations, progress).live)
        if takes_out:
            exercise = replace(exercise, start=(start := replace(start, pattern=start.pattern - exercise.area)))
            if not (own := mark(exercise, design, progress)).passed:
                raise LifeError(Message("Your own answer does not meet the goal. {reason}", reason=own.sentences[0]))
        given = exercise.written_in(Design(start, design.comments, design.annotation))
    if exercise.goal in NUMBERS:
        true_number(exercise, progress)
    elif exercise.goal is not ExerciseGoal.DRAW and mark(exercise, given, progress).passed:
        raise LifeError(Message("The design meets this goal already. Choose an area, and take your answer out of it."))
    # A student's number or rows need a line too.
    lines = formats.write_text(given, formats.LIFE_105, progress).count("\n#D") + 1
    if lines > _MOST_DESCRIPTION_LINES:
        raise LifeError(
            Message(
                "The task, goal and labels need {count} lines, but Life 1.05 allows {limit}. Shorten them.",
                count=lines,
                limit=_MOST_DESCRIPTION_LINES,
            )
        )
    return given


def _failed(*sentences: Message, at: Cells | None = None) -> Verdict:
    if not (box := at and at.bounds):
        return Verdict(False, sentences)
    first = at.cropped(box._replace(height=1)).bounds or box
    return Verdict(False, sentences, {"x": first.left, "y": first.top})


def _mark_prediction(exercise: Exercise, drawn: Cells, progress: Progress) -> Verdict:
    number = exercise.number
    if exercise.goal is ExerciseGoal.DRAW:
        if wrong := true_drawing(exercise, progress) ^ drawn:
            return _failed(Message("Wrong cells: {count}.", count=wrong.population), at=wrong)
        return _SOLVED
    if number is None:
        return _failed(Message("No number was given."))
    if number == (true := true_number(exercise, progress)):
        return Verdict(True, _SOLVED.sentences, {"number": number})
    if_low, if_high = {
        ExerciseGoal.POPULATION: (
            Message("There are more live cells than {number}.", number=number),
            Message("There are fewer live cells than {number}.", number=number),
        ),
        ExerciseGoal.RETURN: (
            Message("At generation {number} it has not yet come back.", number=number),
            Message("It has come back before generation {number}.", number=number),
        ),
        ExerciseGoal.SETTLING: (
            Message("At generation {number} it has not yet settled.", number=number),
            Message("It has settled before generation {number}.", number=number),
        ),
    }[exercise.goal]
    return Verdict(False, (if_low if number < true else if_high,), {"number": number})


def true_drawing(exercise: Exercise, progress: Progress) -> Cells:
    if isinstance(start := exercise.start, Universe):
        return advanced(start, exercise.generations, progress).live
    assert exercise.sheet
    return Diagram(start).cells(exercise.sheet, progress)


def true_number(exercise: Exercise, progress: Progress) -> int:
    start = exercise.start
    if isinstance(start, Experiment):
        if not start.is_finite and ("1" in start.background or start.rule.outcome(0)):
            raise LifeError(Message("This endless row has a live background, which cannot be counted. Give it edges."))
        return Diagram(start).row(exercise.generations, progress).bits.bit_count()
    if exercise.goal is ExerciseGoal.POPULATION:
        return advanced(start, exercise.generations, progress).population
    if exercise.goal is ExerciseGoal.RETURN:
        if (found := _arrival(start, start.live, MOST_GENERATIONS, progress)) is None:
            raise LifeError(Message("The design does not come back by generation {limit}.", limit=MOST_GENERATIONS))
        return found
    if (fate := analysis.fate_of(start, progress=progress)).settles_at is None:
        raise LifeError(fate.sentence)
    return fate.settles_at


def _arrival(universe: Universe, target: Cells, last: int, progress: Progress) -> int | None:
    """The first generation after 0 that is just the target."""
    simulation = Simulation(universe)
    for generation in range(1, last + 1):
        simulation.advance(1, portion(progress, (generation - 1) / last, generation / last))
        if simulation.population == target.population and simulation.snapshot().live == target:
            return generation
    return None


def _faults(exercise: Exercise, tried: Universe, added: Cells, progress: Progress) -> Iterator[Message]:
    goal, last = exercise.goal, exercise.generations
    if goal in OBJECTS:
        fate = analysis.fate_of(tried, progress=progress)
        if fate.kind.value != goal.value:
            yield Message("It is not the kind of object that is asked for.")
        if exercise.period and fate.period != exercise.period:
            yield Message("Its period is not {period}.", period=exercise.period)
        if exercise.size and tried.population != exercise.size:
            yield Message("Its population is {count}, not {size}.", count=tried.population, size=exercise.size)
        if exercise.size and (count := sum(row.count for row in fate.census)) > 1:
            yield Message("It is {count} objects, not one.", count=count)
    elif goal is ExerciseGoal.EAT:
        motion = analysis.motion_of(replace(tried, pattern=tried.pattern & added), progress) if added else None
        if motion is None or motion.moves:
            yield Message("Add something that, left alone, stays where it is.")
        if not _arrival(tried, added, last, progress):
            yield Message("By generation {last}, what you added is never left whole and alone.", last=last)
    elif goal is ExerciseGoal.REACH and not _arrival(tried, exercise.target, last, progress):
        wrong = advanced(tried, last, progress).live ^ exercise.target
        yield Message("Generation {last} is not the target. Wrong cells: {count}.", last=last, count=wrong.population)
    if goal in (ExerciseGoal.DIE, ExerciseGoal.KEEP) or exercise.kept:
        end = advanced(tried, last, progress).live
        if goal is ExerciseGoal.DIE and end:
            yield Message("At generation {last} the population is still {count}.", last=last, count=end.population)
        if lost := exercise.kept - end:
            yield Message(
                "Cells to keep that are dead: {count}, at generation {last}.", last=last, count=lost.population
            )
        if goal is ExerciseGoal.KEEP and not end:
            yield Message("Nothing is alive at generation {last}.", last=last)


def goal_in_words(exercise: Exercise) -> list[Message]:
    last, goal = exercise.generations, exercise.goal
    words = {
        ExerciseGoal.DRAW: Message("Click under the first row to draw the rows down to generation {last}.", last=last)
        if exercise.sheet
        else Message("Turn the drawing into generation {last}. Dots show where it began.", last=last),
        ExerciseGoal.POPULATION: Message("How many cells are alive at generation {last}?", last=last),
        ExerciseGoal.RETURN: Message("At which generation is it first back as it began, in the same place?"),
        ExerciseGoal.SETTLING: Message(
            "At which generation has it died out, or settled into objects that only repeat?"
        ),
        ExerciseGoal.STILL_LIFE: Message("Make a still life."),
        ExerciseGoal.OSCILLATOR: Message("Make an oscillator."),
        ExerciseGoal.SPACESHIP: Message("Make a spaceship."),
        ExerciseGoal.REACH: Message(
            "Add cells so that it becomes just the outlined pattern by generation {last}.", last=last
        ),
        ExerciseGoal.DIE: Message("Add cells so that nothing is alive at generation {last}.", last=last),
        ExerciseGoal.KEEP: None
        if exercise.kept
        else Message("Add cells so that it still lives at generation {last}.", last=last),
        ExerciseGoal.EAT: Message("Add something stable that is left whole and alone by generation {last}.", last=last),
    }
    conditions = (
        exercise.period and Message("Its period must be {period}.", period=exercise.period),
        exercise.size and Message("It must be one object, with a population of {size}.", size=exercise.size),
        exercise.kept and Message("The outlined cells must be alive at generation {last}.", last=last),
        exercise.most and Message("Cells that you may add: {most}.", most=exercise.most),
        exercise.area and Message("Draw inside the dashed area."),
    )
    return [one for one in (words[goal], *conditions) if isinstance(one, Message)]
