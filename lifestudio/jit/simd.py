"""Vectors of 256 bits for kernels, as portable LLVM code.

A function marked `@unrolled` runs as ordinary Python while its caller is being compiled. Each operation on its
arguments emits one instruction, so its loops, lists and calls cost nothing when the kernel runs. Kernels themselves
only carry vectors from one such function to the next.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 8
WORD_BITS = 32
BYTES = 4 * LANES
EVERY_BYTE = 0x01010101
# For hashing: odd, and without pattern.
MULTIPLIERS = [pow(0x9E3779B97F4A7C15, lane + 1, 2**63) for lane in range(LANES)]

_WORD, _LONG = ir.IntType(WORD_BITS), ir.IntType(64)
_WORDS = ir.VectorType(_WORD, LANES)
_HALFWORDS = ir.VectorType(ir.IntType(16), 2 * LANES)
_BYTES = ir.VectorType(ir.IntType(8), BYTES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__("Vector")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: _VectorType) -> None:
        super().__init__(manager, numba_type, _WORDS)


VECTOR = _VectorType()
INTEGER = types.int64
NOTHING = types.none


def vectors(count: int) -> types.Type:
    return types.UniTuple(VECTOR, count)


def _operator(instruction: str) -> Callable[..., Any]:
    def emit(self: "_Value", other: "_Value | int") -> "_Value":
        operand = other.value if isinstance(other, _Value) else self.value.type(other)
        return type(self)(self.builder, getattr(self.builder, instruction)(self.value, operand))

    return emit


class _Value:
    def __init__(self, builder: Any, value: Any) -> None:
        self.builder, self.value = builder, value

    __and__, __or__, __xor__ = _operator("and_"), _operator("or_"), _operator("xor")
    __add__, __sub__, __mul__ = _operator("add"), _operator("sub"), _operator("mul")
    __lshift__, __rshift__ = _operator("shl"), _operator("lshr")

    def __invert__(self) -> Self:
        return self ^ -1

    def _call(self, name: str, result: Any, *arguments: Any) -> Any:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        return self.builder.call(cgutils.get_or_insert_function(self.builder.module, signature, name), arguments)


class Integer(_Value):
    """64 bits that wrap on overflow and shift in zeros."""

    def in_every_lane(self) -> "Vector":
        first = self.builder.insert_element(_WORDS(0), self.builder.trunc(self.value, _WORD), _WORD(0))
        return Vector(self.builder, first).shuffled([0] * LANES)

    def first_bytes(self) -> "Vector":
        """All ones in this many bytes, from 0 to 32, and zeros in the rest."""
        limits = (self * EVERY_BYTE).in_every_lane()
        are_first = self.builder.icmp_signed("<", _BYTES(list(range(BYTES))), limits._as(_BYTES))
        return limits._from(self.builder.sext(are_first, _BYTES))

    def fold(self, turn: Callable[..., list["Vector"]], vectors: list["Vector"], step: int) -> list["Vector"]:
        """A loop that does run with the kernel: `vectors = turn(vectors, index)` for each index below this one."""
        builder = self.builder
        variables = [cgutils.alloca_once_value(builder, vector.value) for vector in vectors]

        def values() -> list[Vector]:
            return [Vector(builder, builder.load(variable)) for variable in variables]

        with cgutils.for_range_slice(builder, _LONG(0), self.value, _LONG(step)) as (index, _):
            for variable, vector in zip(variables, turn(values(), Integer(builder, index)), strict=True):
                builder.store(vector.value, variable)
        return values()

    def trailing_zeros(self) -> "Integer":
        return Integer(self.builder, self.builder.cttz(self.value, cgutils.true_bit))

    def reversed_word(self) -> "Integer":
        """The low 32 bits in the opposite order."""
        return Integer(self.builder, self.builder.bitreverse(self.value)) >> WORD_BITS


class Vector(_Value):
    """Eight lanes of 32 bits. An int operand stands in every lane."""

    def constant(self, lanes: Sequence[int]) -> "Vector":
        return Vector(self.builder, _WORDS(list(lanes)))

    def scratch(self, vectors: int) -> "Memory":
        """Room on the stack, not cleared."""
        with self.builder.goto_entry_block():
            return Memory(self.builder, self.builder.alloca(ir.ArrayType(_WORDS, vectors)))

    def lane(self, number: int) -> Integer:
        return Integer(self.builder, self.builder.zext(self.builder.extract_element(self.value, _WORD(number)), _LONG))

    def shuffled(self, picks: Iterable[int], other: "Vector | None" = None) -> "Vector":
        """Eight lanes or sixteen half-lanes, picked by number from this vector followed by the other."""
        picks = list(picks)
        parts = _WORDS if len(picks) == LANES else _HALFWORDS
        order = ir.VectorType(_WORD, len(picks))(picks)
        return self._from(self.builder.shuffle_vector(self._as(parts), (other or self)._as(parts), order))

    def live_lanes(self) -> Integer:
        """A bit for each lane that is not zero."""
        live = self.builder.bitcast(self.builder.icmp_unsigned("!=", self.value, _WORDS(0)), ir.IntType(LANES))
        return Integer(self.builder, self.builder.zext(live, _LONG))

    def population(self) -> Integer:
        """How many bits are set."""
        count = self.builder.ctpop(self._as(ir.IntType(LANES * WORD_BITS)))
        return Integer(self.builder, self.builder.trunc(count, _LONG))

    def live_bytes(self) -> Integer:
        """A bit for each byte that is not zero."""
        live = self.builder.bitcast(self.builder.icmp_unsigned("!=", self._as(_BYTES), _BYTES(0)), _WORD)
        return Integer(self.builder, self.builder.zext(live, _LONG))

    def equal_bytes(self, other: "Vector | int") -> "Vector":
        """All ones in each byte that is the same in both."""
        are_equal = self.builder.icmp_unsigned("==", self._as(_BYTES), (self & 0 | other)._as(_BYTES))
        return self._from(self.builder.sext(are_equal, _BYTES))

    def plus_bytes(self, other: "Vector | int") -> "Vector":
        """With no carry from one byte to the next."""
        return self._from(self.builder.add(self._as(_BYTES), (self & 0 | other)._as(_BYTES)))

    def mean_bytes(self, other: "Vector") -> "Vector":
        """Rounded up."""
        wide = ir.VectorType(ir.IntType(16), _BYTES.count)
        ours, theirs = (_Value(self.builder, self.builder.zext(part._as(_BYTES), wide)) for part in (self, other))
        return self._from(self.builder.trunc((ours + theirs + 1 >> 1).value, _BYTES))

    def choose_bytes(self, if_clear: "Vector", if_set: "Vector") -> "Vector":
        """Each byte from one vector or the other, by the top bit of this vector's byte."""
        is_set = self.builder.icmp_signed("<", self._as(_BYTES), _BYTES(0))
        return self._from(self.builder.select(is_set, if_set._as(_BYTES), if_clear._as(_BYTES)))

    def look_up_bytes(self, indices: "Vector") -> "Vector":
        """This vector holds a table of 16 bytes twice over. Each index, below 128, picks by its low four bits."""
        has_avx2 = "+avx2" in self.builder.cpu_features
        name = "llvm.x86.avx2.pshuf.b" if has_avx2 else _portable_look_up(self.builder.module)
        return self._from(self._call(name, _BYTES, self._as(_BYTES), indices._as(_BYTES)))

    def _as(self, parts: Any) -> Any:
        return self.builder.bitcast(self.value, parts)

    def _from(self, value: Any) -> "Vector":
        return Vector(self.builder, self.builder.bitcast(value, _WORDS))


def _portable_look_up(module: Any) -> str:
    """The name of a function for `look_up_bytes`. Inlined hundreds of times, it would take a minute to compile."""
    function = cgutils.get_or_insert_function(module, ir.FunctionType(_BYTES, [_BYTES, _BYTES]), "look_up_bytes")
    if function.is_declaration:
        function.linkage = "internal"
        function.attributes.add("noinline")
        builder, (table, indices), found = ir.IRBuilder(function.append_basic_block()), function.args, _BYTES(0)
        indices = builder.and_(indices, _BYTES(15))
        for byte in map(_WORD, range(_BYTES.count)):
            entry = builder.extract_element(table, builder.extract_element(indices, byte))
            found = builder.insert_element(found, entry, byte)
        builder.ret(found)
    return function.name


class Memory(_Value):
    """A contiguous array, indexed in 32-bit words whatever its shape. An item is the vector that starts there."""

    def __getitem__(self, word: Integer | int) -> Vector:
        return Vector(self.builder, self.builder.load(self._address(word), align=1))

    def __setitem__(self, word: Integer | int, vector: Vector) -> None:
        self.builder.store(vector.value, self._address(word), align=1)

    def from_byte(self, byte: Integer) -> "Memory":
        """The rest of the array, from that byte on."""
        start = self.builder.bitcast(self.value, ir.IntType(8).as_pointer())
        return Memory(self.builder, self.builder.gep(start, [byte.value]))

    def word(self, word: Integer) -> Integer:
        address = self.builder.bitcast(self._address(word), _WORD.as_pointer())
        return Integer(self.builder, self.builder.zext(self.builder.load(address), _LONG))

    def prefetch(self, word: Integer) -> None:
        to_read, keep_close, is_data = _WORD(0), _WORD(3), _WORD(1)
        self._call("llvm.prefetch.p0", ir.VoidType(), self._address(word), to_read, keep_close, is_data)

    def _address(self, word: Integer | int) -> Any:
        words = self.builder.bitcast(self.value, _WORD.as_pointer())
        address = self.builder.gep(words, [word.value if isinstance(word, Integer) else _LONG(word)])
        return self.builder.bitcast(address, _WORDS.as_pointer())


def unrolled(returns: types.Type) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Lets kernels call the function. Their arrays, integers and tuples reach it as Memory, Integer and lists."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        def emit(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
            builder.cpu_features = context.codegen().magic_tuple()[2]
            result = function(*(_wrapped(context, builder, *pair) for pair in zip(signature.args, values, strict=True)))
            if isinstance(returns, types.UniTuple):
                return context.make_tuple(builder, returns, [item.value for item in result])
            return context.get_dummy_value() if result is None else result.value

        def resolve(typing_context: Any, *arguments: types.Type) -> tuple:
            return returns(*arguments), emit

        # numba reads the parameters, which it expects to start with its typing context.
        names = ["typing_context", *inspect.signature(function).parameters]
        parameters = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
        resolve.__dict__["__signature__"] = inspect.Signature(parameters)
        resolve.__name__ = function.__name__
        return intrinsic(resolve)

    return decorate


def _wrapped(context: Any, builder: Any, kind: types.Type, value: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        return [_wrapped(context, builder, item, builder.extract_value(value, i)) for i, item in enumerate(kind)]
    if isinstance(kind, types.Array):
        return Memory(builder, context.make_array(kind)(context, builder, value).data)
    return Vector(builder, value) if kind == VECTOR else Integer(builder, context.cast(builder, value, kind, INTEGER))


@unrolled(VECTOR)
def load(memory: Memory, word: Integer) -> Vector:
    return memory[word]


@unrolled(NOTHING)
def save(memory: Memory, word: Integer, vector: Vector) -> None:
    memory[word] = vector


@unrolled(INTEGER)
def differs(memory: Memory, word: Integer, vector: Vector) -> Integer:
    return (memory[word] ^ vector).live_lanes()


@unrolled(NOTHING)
def prefetch(memory: Memory, word: Integer) -> None:
    memory.prefetch(word)


@unrolled(INTEGER)
def live_lanes(vector: Vector) -> Integer:
    return vector.live_lanes()


@unrolled(INTEGER)
def trailing_zeros(bits: Integer) -> Integer:
    return bits.trailing_zeros()


@unrolled(INTEGER)
def reversed_word(bits: Integer) -> Integer:
    return bits.reversed_word()
