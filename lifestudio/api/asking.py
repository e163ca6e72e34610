"""How a question for Find is declared. The Python function, the subcommand and the window's form all come from that.

A question is a generator function under `@question`. Its parameters are annotated with the options below, it yields
reports as it goes, and what it returns is the answer.
"""

import inspect
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, update_wrapper
from numbers import Real
from typing import Annotated, Any, Generic, NamedTuple, ParamSpec, TypeVar, get_args, get_origin

from lifestudio.api.results import Result, Results, Told
from lifestudio.jit.stages import Stage
from lifestudio.model import Cells, LifeError, Message, arguments

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned", bound=Told, covariant=True)
Listed = TypeVar("Listed", bound=Result)


@dataclass(frozen=True)
class Option:
    """`help` is its tooltip and its line in --help. With a `label` it is a field of the window's form too.

    usual      what that field starts with, if not the parameter's default
    rivals     of the options that share this name, the command takes only one
    leads      it is given without its name, as a subject is
    """

    help: Message | str
    _: KW_ONLY
    label: Message | None = None
    usual: object = None
    metavar: str | None = None
    flag: str | None = None
    rivals: str | None = None
    leads: bool = False

    def checked(self, value: Any, name: str) -> Any:
        """What a script passed, as the question wants it."""
        return value


class Subject(Option):
    """The pattern that the question is about: a file for the command, and in the window the selection."""


class FileName(Option):
    pass


class Tick(Option):
    def checked(self, value: Any, name: str) -> bool:
        return bool(value)


class Shown(Tick):
    """It is no option of the command or field of a form. They show every result, and so give it."""


class Text(Option):
    def checked(self, value: Any, name: str) -> str:
        return arguments.text(value, name)


class RuleName(Option):
    pass


@dataclass(frozen=True)
class Number(Option):
    """The window's field shows `blank` for None."""

    least: int = 1
    most: int | None = None
    blank: Message | None = None

    def checked(self, value: Any, name: str) -> int:
        return arguments.whole(value, name, self.least, self.most)


class Seconds(Option):
    def checked(self, value: Any, name: str) -> float:
        if not (isinstance(value, Real) and float(value) > 0):
            raise arguments.wrong(name, "a number above 0", value)
        return float(value)


@dataclass(frozen=True)
class OneOf(Option):
    """The names that Python and the command take, each with the words that the window shows."""

    names: Mapping[str, Message] = field(default_factory=dict, hash=False)

    def checked(self, value: Any, name: str) -> str:
        return arguments.one_of({key: key for key in self.names}, value, name)


class Shift(Option):
    def checked(self, value: Any, name: str) -> tuple[int, int]:
        return arguments.pair(value, name)


class Size(Option):
    def checked(self, value: Any, name: str) -> tuple[int, ...]:
        return tuple(arguments.whole(side, "A side", 1, 10**9) for side in arguments.pair(value, name))


class Area(Option):
    def checked(self, value: Any, name: str) -> Sequence[int]:
        return arguments.rect(value, name)


class Parameter(NamedTuple):
    name: str
    option: Option
    default: Any
    is_required: bool
    is_several: bool


@dataclass(frozen=True)
class Listing:
    """It replaces all the results so far. They are made only if somebody is watching."""

    results: Callable[[], Sequence[Result]]


@dataclass(frozen=True)
class Remark:
    """What there is to say beside the count of results. It replaces the remark before it.

    area       is outlined on the canvas
    culprits   are lit on the canvas
    bound      the parameter to raise, since nothing was found within it
    is_partial the results only show how far the search has got, and are not counted
    """

    sentences: tuple[Message, ...] = ()
    area: Cells = field(default_factory=Cells)
    culprits: Cells = field(default_factory=Cells)
    bound: str | None = None
    is_partial: bool = False


Report = Result | Listing | Remark
Reports = Generator[Report, None, Returned]


@dataclass(eq=False)
class Question(Generic[Parameters, Returned]):
    """Called, it gives its answer. The function's name is the subcommand's, with a blank for an underscore.

    title, purpose   its name and its line in the Find panel, which leaves out a question that has none
    picture          is drawn beside them, as rows of . and * with + for what the search adds
    keys             start it in the window
    needs            the compiled code that the window waits for
    saves            the command has -o
    """

    _reports: Callable[Parameters, Reports[Returned]]
    title: Message | None
    purpose: Message | None
    picture: str
    keys: str
    needs: tuple[Stage, ...]
    saves: bool

    def __post_init__(self) -> None:
        update_wrapper(self, self._reports)
        self.name, self._signature = self._reports.__name__, inspect.signature(self._reports)

    def __repr__(self) -> str:
        return f"<function {self.name}>"

    def __call__(self, *given: Parameters.args, **named: Parameters.kwargs) -> Returned:
        return answer_of(self.reports(*given, **named))

    def __reduce__(self) -> str:
        """It pickles by name, as a function does."""
        return self.name

    def reports(self, *given: Parameters.args, **named: Parameters.kwargs) -> Reports[Returned]:
        keywords = {parameter.name: parameter for parameter in self.parameters}
        names = [name for name, *_ in self._declared]
        if unknown := sorted(named.keys() - names):
            raise LifeError(f"{self.name} has no option {unknown[0]!r}. It has {', '.join(names)}.")
        bound = self._signature.bind(*given, **named)
        for values in bound.arguments, bound.arguments.get("options", {}):
            for name in values.keys() & keywords.keys():
                parameter = keywords[name]
                if values[name] is not None or parameter.is_required or parameter.default is not None:
                    values[name] = parameter.option.checked(values[name], name)
        return self._reports(*bound.args, **bound.kwargs)

    def arguments(self, values: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Values by the names of their parameters, as a call takes them."""
        named, given = dict(values), list[Any]()
        for parameter in self.parameters:
            if isinstance(parameter.option, Subject) or parameter.option.leads:
                value = named.pop(parameter.name, parameter.default)
                given += value if parameter.is_several else [value]
        return given, named

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(
            Parameter(name, get_args(annotation)[1], *rest)
            for name, annotation, *rest in self._declared
            if get_origin(annotation) is Annotated
        )

    @cached_property
    def _declared(self) -> list[tuple[Any, ...]]:
        """With those of `**options: Unpack[...]`, whose defaults are None."""
        found: list[tuple[Any, ...]] = []
        for name, one in self._signature.parameters.items():
            if one.kind is one.VAR_KEYWORD:
                shared = get_args(one.annotation)[0].__annotations__
                found += [(key, annotation, None, False, False) for key, annotation in shared.items()]
            else:
                is_required = one.default is one.empty
                default = None if is_required else one.default
                found.append((name, one.annotation, default, is_required, one.kind is one.VAR_POSITIONAL))
        return found


def answer_of(reports: Reports[Returned], heed: Callable[[Report], object] = lambda report: None) -> Returned:
    with closing(reports):
        while True:
            try:
                heed(next(reports))
            except StopIteration as end:
                return end.value


def question(
    title: Message | None = None,
    purpose: Message | None = None,
    picture: str = "",
    *,
    keys: str = "",
    needs: tuple[Stage, ...] = (),
    saves: bool = False,
) -> Callable[[Callable[Parameters, Reports[Returned]]], Question[Parameters, Returned]]:
    return lambda reports: Question(reports, title, purpose, picture, keys, needs, saves)


def listed(
    kind: type[Listed], found: Iterable[Listed], remark: Callable[[Sequence[Listed]], Remark], ranks: bool = True
) -> Reports[Results[Listed]]:
    """Each as it comes, and then what there is to say of them all. The answer is sorted, if it `ranks`."""
    results = []
    for result in found:
        results.append(result)
        yield result
    yield (last := remark(results))
    if ranks:
        results.sort(key=lambda result: result.ranks[:1])
    return Results.of(kind, results, last.sentences)
