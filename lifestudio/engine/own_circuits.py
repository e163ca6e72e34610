"""Circuits that are minimised for one rule, and the change to them from a general one.

A rule starts on a general circuit, so it never waits. Once an engine has spent a second on it, a child process finds
a small network of gates, and compiles the engine's kernel round that. The cache keeps both, and in a later launch
even the shortest run starts on them.
"""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from time import perf_counter
from typing import Any, Generic

import numpy as np

from lifestudio.engine.choice import word_for
from lifestudio.engine.minimising import Gate, Network, minimised, value_of
from lifestudio.engine.rule_circuits import Logic, RuleCircuit, SummedRow, row_by_row
from lifestudio.engine.threads import Arguments, Result, StepperThreads
from lifestudio.jit.decorators import compile_to_order
from lifestudio.jit.simd import HAS_AVX512, Memory, Vector, gate
from lifestudio.jit.stages import Stage
from lifestudio.jit.work_sharing import WorkShares
from lifestudio.model.rules import LIFE, TwoStateRule
from lifestudio.work import cache

Kernel = Callable[[*Arguments, WorkShares, int], Result]

SECONDS_BEFORE_COMPILING = 1.0
# Machine code cannot be unloaded, so any further rules stay on the general circuits.
_MOST_LOADED = 64
_MOST_INPUTS = 3 if HAS_AVX512 else 2
# The operations that sum a row and hand it to its neighbours, and all those of a generation of Life.
_COST_OF_SUMS, _COST_OF_LIFE = (6, 13) if HAS_AVX512 else (8, 18)

loaded: dict[tuple[str, str], tuple[Any, RuleCircuit]] = {}
"""By the engine's module and the rule's word."""


class EngineKernels(Generic[*Arguments, Result]):
    """An engine's kernel for the general circuits, and how to make one for a single rule.

    The `warm_up` of the engine's module must run the general kernel, and then hand any words to `warm_up` here.
    """

    def __init__(
        self,
        module: str,
        general: Kernel[*Arguments, Result],
        circuit_for: Callable[[TwoStateRule], RuleCircuit],
        kernel_for: Callable[[Logic], Kernel[*Arguments, Result]],
    ) -> None:
        self.module, self.general, self.circuit_for, self._kernel_for = module, general, circuit_for, kernel_for
        # Steppers come and go with every edit, so the time spent on a rule is counted across them.
        self.runner_for: Callable[[TwoStateRule], RuleRunner[*Arguments, Result]]
        self.runner_for = lru_cache(maxsize=_MOST_LOADED)(lambda rule: RuleRunner(self, rule))

    def warm_up(self, *words: str) -> None:
        for word in words if len(loaded) < _MOST_LOADED else ():
            rule = _rule_of(word)
            network, circuit = _network_for(rule), self.circuit_for(rule)
            cost = (len(network) + _COST_OF_SUMS) / _COST_OF_LIFE
            if cost < circuit.cost and (self.module, word) not in loaded:
                kernel = self._kernel_for(logic_of(network, rule))
                compile_to_order(kernel, like=self.general, order=(word,))
                loaded[self.module, word] = kernel, circuit._replace(cost=max(1, round(cost)))


class RuleRunner(Generic[*Arguments, Result]):
    """Runs one rule on one engine, by the best kernel that is ready."""

    def __init__(self, kernels: EngineKernels[*Arguments, Result], rule: TwoStateRule) -> None:
        self._work = kernels.module, word_for(rule)
        self._stage = Stage(kernels.module, words=(word_for(rule),))
        self._general = kernels.general, kernels.circuit_for(rule)
        self._seconds, self._is_life = 0.0, rule == LIFE

    @property
    def circuit(self) -> RuleCircuit:
        """It serves either kernel, but has the cost of the one in use."""
        return loaded.get(self._work, self._general)[1]

    def run(self, threads: StepperThreads, workers: int, *arguments: *Arguments) -> Result:
        kernel, _ = loaded.get(self._work, self._general)
        start = perf_counter()
        result = threads.run(workers, kernel, *arguments)
        before, self._seconds = self._seconds, self._seconds + perf_counter() - start
        if before < SECONDS_BEFORE_COMPILING <= self._seconds and not self._is_life and len(loaded) < _MOST_LOADED:
            self._stage.request()
        return result


def _rule_of(word: str) -> TwoStateRule:
    return TwoStateRule(np.unpackbits(np.frombuffer(bytes.fromhex(word), np.uint8)).tobytes())


def _network_for(rule: TwoStateRule) -> Network:
    """The search takes seconds, so the child leaves its result for the process that asked."""
    path = cache.entry(__name__, (cache.code_of(minimised.__module__), _MOST_INPUTS), order=(word_for(rule),))
    if (content := cache.fetch(path)) is None:
        cache.store(path, content := json.dumps(list(minimised(rule, _MOST_INPUTS).items())).encode())
    return {signal: Gate(tuple(inputs), table) for signal, (inputs, table) in json.loads(content)}


def logic_of(network: Network, rule: TwoStateRule) -> Logic:
    is_inverted = rule.births_from_nothing

    @row_by_row
    def logic(above: SummedRow, row: SummedRow, below: SummedRow, settings: Memory) -> Vector:
        values = dict(enumerate([row.centre & 0, *above, *row, *below]))
        for signal, (inputs, table) in network.items():
            output = values[signal] = gate(partial(value_of, table), *(values[source] for source in inputs))
        return ~output if is_inverted else output

    return logic
