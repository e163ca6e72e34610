"""Vectors for kernels, as portable LLVM code: of 256 bits, and wide ones of 512 where the processor has those.

A function marked `@unrolled` runs as ordinary Python while its caller is being compiled. Each operation on its
arguments emits one instruction, so its loops, lists and calls cost nothing when the kernel runs. Kernels themselves
only carry vectors from one such function to the next.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from llvmlite import ir
from numba import types
from numba.core import cgutils, config
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, register_model

_FEATURES = (get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES).split(",")
HAS_AVX2 = "+avx2" in _FEATURES
HAS_AVX512 = {"+avx512f", "+avx512bw", "+avx512vl"} <= set(_FEATURES)
CAN_PERMUTE_BYTES = HAS_AVX512 and "+avx512vbmi" in _FEATURES

LANES = 8
WIDE_LANES = 2 * LANES if HAS_AVX512 else LANES
WORD_BITS = 32
BYTES = 4 * LANES
EVERY_BYTE = 0x01010101
# For hashing: odd, and without pattern.
MULTIPLIERS = [pow(0x9E3779B97F4A7C15, lane + 1, 2**63) for lane in range(LANES)]

_BYTE, _HALFWORD, _WORD, _LONG = (ir.IntType(bits) for bits in (8, 16, WORD_BITS, 64))


class _VectorType(types.Type):
    def __init__(self, lanes: int) -> None:
        super().__init__(f"Vector{lanes}")
        self.lanes = lanes


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: _VectorType) -> None:
        super().__init__(manager, numba_type, ir.VectorType(_WORD, numba_type.lanes))


VECTOR, WIDE_VECTOR = _VectorType(LANES), _VectorType(WIDE_LANES)
INTEGER = types.int64
NOTHING = types.none


def vectors(count: int, kind: types.Type = VECTOR) -> types.Type:
    return types.UniTuple(kind, count)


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

    def in_every_lane(self, lanes: int = LANES) -> "Vector":
        zeros = ir.VectorType(_WORD, lanes)(0)
        first = self.builder.insert_element(zeros, self.builder.trunc(self.value, _WORD), _WORD(0))
        return Vector(self.builder, first).shuffled([0] * lanes)

    def first_bytes(self) -> "Vector":
        """All ones in this many bytes, from 0 to 32, and zeros in the rest."""
        limits = (self * EVERY_BYTE).in_every_lane()
        numbers = limits._bytes.type(list(range(BYTES)))
        return limits._from(self.builder.sext(self.builder.icmp_signed("<", numbers, limits._bytes), numbers.type))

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

    def choose(self, if_any: Callable[[], list["Vector"]], if_zero: Callable[[], list["Vector"]]) -> list["Vector"]:
        """Likewise a branch."""
        builder, ways = self.builder, []
        with builder.if_else(cgutils.is_true(builder, self.value)) as arms:
            for arm, make in zip(arms, (if_any, if_zero), strict=True):
                with arm:
                    ways.append((make(), builder.block))
        merged = [builder.phi(vector.value.type) for vector in ways[0][0]]
        for vectors, block in ways:
            for phi, vector in zip(merged, vectors, strict=True):
                phi.add_incoming(vector.value, block)
        return [Vector(builder, phi) for phi in merged]

    def trailing_zeros(self) -> "Integer":
        return Integer(self.builder, self.builder.cttz(self.value, cgutils.true_bit))

    def population(self) -> "Integer":
        return Integer(self.builder, self.builder.ctpop(self.value))

    def reversed_word(self) -> "Integer":
        """The low 32 bits in the opposite order."""
        return Integer(self.builder, self.builder.bitreverse(self.value)) >> WORD_BITS


class Vector(_Value):
    """Eight lanes of 32 bits, or sixteen. An int operand stands in every lane."""

    @property
    def lanes(self) -> int:
        return self.value.type.count

    def constant(self, lanes: Sequence[int]) -> "Vector":
        return Vector(self.builder, ir.VectorType(_WORD, len(lanes))(list(lanes)))

    def scratch(self, vectors: int) -> "Memory":
        """Room on the stack for vectors like this one, not cleared."""
        with self.builder.goto_entry_block():
            return Memory(self.builder, self.builder.alloca(ir.ArrayType(self.value.type, vectors)), self.lanes)

    def lane(self, number: int) -> Integer:
        return Integer(self.builder, self.builder.zext(self.builder.extract_element(self.value, _WORD(number)), _LONG))

    def picked(self, picks: Iterable[int], other: "Vector | None" = None) -> "Vector":
        """Any number of lanes, picked by number from this vector followed by the other."""
        return Vector(self.builder, self._picked(_WORD, list(picks), other or self))

    def shuffled(self, picks: Iterable[int], other: "Vector | None" = None) -> "Vector":
        """A vector as wide as this one, of lanes or of half-lanes, picked likewise."""
        picks = list(picks)
        return self._from(self._picked(_WORD if len(picks) == self.lanes else _HALFWORD, picks, other or self))

    def live_lanes(self) -> Integer:
        """A bit for each lane that is not zero."""
        return self._live(self.value)

    def population(self) -> Integer:
        """How many bits are set."""
        longs = self._as(_LONG)
        counts = self._call(f"llvm.ctpop.v{longs.type.count}i64", longs.type, longs)
        return Integer(self.builder, self._call(f"llvm.vector.reduce.add.v{longs.type.count}i64", _LONG, counts))

    def live_bytes(self) -> Integer:
        """A bit for each byte that is not zero."""
        return self._live(self._bytes)

    def equal_bytes(self, other: "Vector | int") -> "Vector":
        """All ones in each byte that is the same in both."""
        ours = self._bytes
        return self._from(
            self.builder.sext(self.builder.icmp_unsigned("==", ours, (self & 0 | other)._bytes), ours.type)
        )

    def plus_bytes(self, other: "Vector | int") -> "Vector":
        """With no carry from one byte to the next."""
        return self._from(self.builder.add(self._bytes, (self & 0 | other)._bytes))

    def plus_bytes_where(self, condition: "Vector", amount: int) -> "Vector":
        """Adds to each byte in which the condition is not zero."""
        ours, theirs = self._bytes, condition._bytes
        is_set = self.builder.icmp_unsigned("!=", theirs, theirs.type(0))
        return self._from(self.builder.select(is_set, self.builder.add(ours, ours.type(amount)), ours))

    def mean_bytes(self, other: "Vector") -> "Vector":
        """Rounded up."""
        bytes_, doubled = (ir.VectorType(part, 4 * self.lanes) for part in (_BYTE, _HALFWORD))
        ours, theirs = (_Value(self.builder, self.builder.zext(part._bytes, doubled)) for part in (self, other))
        return self._from(self.builder.trunc((ours + theirs + 1 >> 1).value, bytes_))

    def choose_bytes(self, if_clear: "Vector", if_set: "Vector") -> "Vector":
        """Each byte from one vector or the other, by the top bit of this vector's byte."""
        ours = self._bytes
        is_set = self.builder.icmp_signed("<", ours, ours.type(0))
        return self._from(self.builder.select(is_set, if_set._bytes, if_clear._bytes))

    def look_up_bytes(self, indices: "Vector") -> "Vector":
        """This vector holds a table of 16 bytes over and over. Each index, below 128, picks by its low four bits."""
        if self.lanes > LANES:
            name = "llvm.x86.avx512.pshuf.b.512"
        else:
            name = "llvm.x86.avx2.pshuf.b" if HAS_AVX2 else _portable_look_up(self.builder.module)
        table = self._bytes
        return self._from(self._call(name, table.type, table, indices._bytes))

    def permute_bytes(self, indices: "Vector") -> "Vector":
        """Only if CAN_PERMUTE_BYTES. This wide vector is a table, from which each index picks by its low six bits."""
        table = self._bytes
        return self._from(self._call("llvm.x86.avx512.permvar.qi.512", table.type, table, indices._bytes))

    def three_input_logic(self, second: "Vector", third: "Vector", table: int) -> "Vector":
        """Only if HAS_AVX512. For each bit, bit number 4·self + 2·second + third of the table."""
        name = f"llvm.x86.avx512.pternlog.d.{self.lanes * WORD_BITS}"
        return self._from(self._call(name, self.value.type, self.value, second.value, third.value, _WORD(table)))

    @property
    def _bytes(self) -> Any:
        return self._as(_BYTE)

    def _as(self, part: Any) -> Any:
        return self.builder.bitcast(self.value, ir.VectorType(part, self.lanes * WORD_BITS // part.width))

    def _from(self, value: Any) -> "Vector":
        return Vector(self.builder, self.builder.bitcast(value, self.value.type))

    def _picked(self, part: Any, picks: list[int], other: "Vector") -> Any:
        return self.builder.shuffle_vector(self._as(part), other._as(part), ir.VectorType(_WORD, len(picks))(picks))

    def _live(self, parts: Any) -> Integer:
        are_live = self.builder.icmp_unsigned("!=", parts, parts.type(0))
        bits = self.builder.bitcast(are_live, ir.IntType(parts.type.count))
        return Integer(self.builder, self.builder.zext(bits, _LONG))


def gate(logic: Callable[[Any, Any, Any], Any], first: Vector, second: Vector, third: Vector) -> Vector:
    """Bitwise logic on three vectors, as one instruction where the processor has those. LLVM finds only some."""
    if HAS_AVX512:
        return first.three_input_logic(second, third, logic(0b11110000, 0b11001100, 0b10101010) & 0xFF)
    return logic(first, second, third)


def halves_swapped(vectors: list[Vector], distance: int) -> list[Vector]:
    """Of each two vectors that are that far apart, one takes both first halves, and the other both second ones."""
    return _shared_out(vectors, distance, [0, 1, 2, 3, 8, 9, 10, 11], 4)


def zipped(vectors: list[Vector], distance: int) -> list[Vector]:
    """Likewise, but within each half, and with their lanes alternating."""
    return _shared_out(vectors, distance, [0, 8, 1, 9, 4, 12, 5, 13], 2)


def _shared_out(vectors: list[Vector], distance: int, picks: list[int], further: int) -> list[Vector]:
    return [
        vectors[n & ~distance].shuffled([pick + further * bool(n & distance) for pick in picks], vectors[n | distance])
        for n in range(len(vectors))
    ]


def _portable_look_up(module: Any) -> str:
    """The name of a function for `look_up_bytes`. Inlined hundreds of times, it would take a minute to compile."""
    bytes_ = ir.VectorType(_BYTE, BYTES)
    function = cgutils.get_or_insert_function(module, ir.FunctionType(bytes_, [bytes_, bytes_]), "look_up_bytes")
    if function.is_declaration:
        function.linkage = "internal"
        function.attributes.add("noinline")
        builder, (table, indices), found = ir.IRBuilder(function.append_basic_block()), function.args, bytes_(0)
        indices = builder.and_(indices, bytes_(15))
        for byte in map(_WORD, range(BYTES)):
            entry = builder.extract_element(table, builder.extract_element(indices, byte))
            found = builder.insert_element(found, entry, byte)
        builder.ret(found)
    return function.name


class Memory(_Value):
    """A contiguous array, indexed in 32-bit words whatever its shape. An item is the vector that starts there."""

    def __init__(self, builder: Any, value: Any, lanes: int = LANES) -> None:
        super().__init__(builder, value)
        self.lanes = lanes

    def __getitem__(self, word: Integer | int) -> Vector:
        return Vector(self.builder, self.builder.load(self._address(word, self.lanes), align=1))

    def __setitem__(self, word: Integer | int, vector: Vector) -> None:
        self.builder.store(vector.value, self._address(word, vector.lanes), align=1)

    def by(self, lanes: int) -> "Memory":
        """The same array, read in vectors of that many lanes."""
        return Memory(self.builder, self.value, lanes)

    def from_byte(self, byte: Integer) -> "Memory":
        """The rest of the array, from that byte on."""
        start = self.builder.bitcast(self.value, _BYTE.as_pointer())
        return Memory(self.builder, self.builder.gep(start, [byte.value]), self.lanes)

    def word(self, word: Integer | int) -> Integer:
        address = self.builder.bitcast(self._address(word), _WORD.as_pointer())
        return Integer(self.builder, self.builder.zext(self.builder.load(address), _LONG))

    def prefetch(self, word: Integer, to_write: bool = False) -> None:
        """To write, it starts taking the cache line away from whichever core has it."""
        keep_close, is_data = _WORD(3), _WORD(1)
        self._call("llvm.prefetch.p0", ir.VoidType(), self._address(word), _WORD(int(to_write)), keep_close, is_data)

    def _address(self, word: Integer | int, lanes: int = LANES) -> Any:
        words = self.builder.bitcast(self.value, _WORD.as_pointer())
        address = self.builder.gep(words, [word.value if isinstance(word, Integer) else _LONG(word)])
        return self.builder.bitcast(address, ir.VectorType(_WORD, lanes).as_pointer())


def unrolled(returns: types.Type) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Lets kernels call the function. Their arrays, integers and tuples reach it as Memory, Integer and lists."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        def emit(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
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
    if isinstance(kind, _VectorType):
        return Vector(builder, value)
    return Integer(builder, context.cast(builder, value, kind, INTEGER))


@intrinsic
def on_the_stack(typing_context: Any, length: types.Type, kind: types.Type) -> tuple | None:
    """An array of a constant length, not cleared, which lasts until the kernel returns. Each thread has its own."""
    if not isinstance(length, types.IntegerLiteral):
        return None
    array_type = types.Array(kind.instance_type, 1, "C")

    def emit(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
        array, item = context.make_array(array_type)(context, builder), context.get_data_type(array_type.dtype)
        with builder.goto_entry_block():
            room = builder.alloca(ir.ArrayType(item, length.literal_value))
            room.align = 4 * WIDE_LANES
        data, size = builder.bitcast(room, item.as_pointer()), _LONG(context.get_abi_sizeof(item))
        shape = [_LONG(length.literal_value)]
        context.populate_array(array, data=data, shape=shape, strides=[size], itemsize=size, meminfo=None)
        return array._getvalue()

    return array_type(length, kind), emit


load, save = unrolled(VECTOR)(Memory.__getitem__), unrolled(NOTHING)(Memory.__setitem__)
live_lanes = unrolled(INTEGER)(Vector.live_lanes)
trailing_zeros, reversed_word = map(unrolled(INTEGER), (Integer.trailing_zeros, Integer.reversed_word))


@unrolled(WIDE_VECTOR)
def load_wide(memory: Memory, word: Integer) -> Vector:
    return memory.by(WIDE_LANES)[word]


@unrolled(INTEGER)
def differs(memory: Memory, word: Integer, vector: Vector) -> Integer:
    return (memory.by(vector.lanes)[word] ^ vector).live_lanes()


@unrolled(NOTHING)
def prefetch(memory: Memory, word: Integer) -> None:
    memory.prefetch(word)
