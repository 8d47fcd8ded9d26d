"""Makes random OpenCL C expressions whose values the language defines.

They have no side effects. Arithmetic that may overflow is unsigned, signed operands are first made small,
divisors are not zero, and indices are reduced to their array's length. Floating-point operations are those
that round correctly, and nothing shows a NaN's bits or a zero's sign.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace

INTEGERS = {"char": 8, "short": 16, "int": 32, "long": 64}
BITS = {**INTEGERS, "float": 32, "double": 64}
ROUNDINGS = ["", "_rte", "_rtz", "_rtp", "_rtn"]
Forms = list[Callable[[], str]]


@dataclass(frozen=True)
class Type:
    base: str
    unsigned: bool = False
    lanes: int = 1

    def __str__(self) -> str:
        return f"{'u' * self.unsigned}{self.base}{self.lanes if self.lanes > 1 else ''}"

    @property
    def bits(self) -> int:
        return BITS[self.base]

    @property
    def is_float(self) -> bool:
        return self.base not in INTEGERS

    def scalar(self) -> "Type":
        return replace(self, lanes=1)

    def integers(self, unsigned: bool) -> "Type":
        """The integer type of the same shape."""
        return Type({"float": "int", "double": "long"}.get(self.base, self.base), unsigned, self.lanes)


INT = Type("int")
UINT = Type("int", True)


@dataclass
class Place:
    """Something that holds a value. A {} in its text stands for an index below `length`."""

    text: str
    type: Type
    length: int = 1
    writable: bool = True
    width: int = 0  # Of a bit-field.

    def assignment(self, text: str, operator: str, value: str) -> str:
        statement = f"{text} {operator} {value};"
        return statement + f" FIT({text}, {'u' * self.type.unsigned}long, {self.width})" * bool(self.width)


@dataclass
class Function:
    """`call` has a {} for its argument."""

    call: str
    result: Type
    parameter: Type


@dataclass
class Expressions:
    random: random.Random
    places: list[Place] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)

    def integer_type(self, lanes: int = 0) -> Type:
        lanes = lanes or self.random.choice([1, 1, 1, 1, 1, 2, 3, 3, 4, 8, 16])
        return Type(self.random.choice(list(INTEGERS)), self.random.random() < 0.5, lanes)

    def type(self, lanes: int = 0) -> Type:
        type = self.integer_type(lanes)
        return (
            Type(self.random.choice(["float", "double"]), False, type.lanes)
            if self.random.random() < 0.2
            else type
        )

    def literal(self, type: Type) -> str:
        def integer() -> str:
            top, power = 1 << (type.bits - 1), 1 << self.random.randrange(type.bits)
            edges = [0, 1, 7, type.bits - 1, top, top - 1, 2 * top - 1, power, power - 1, 2 * top - power]
            return f"{self.random.choice([*edges, self.random.getrandbits(type.bits)]):#x}UL"

        def real() -> str:
            size = self.random.choice([0.0, 0.5, 1.0, 2.5, 2.0**31, 2.0**63, self.random.uniform(0, 1000)])
            return (self.random.choice([1, -1]) * size).hex()

        lanes = [f"({type.scalar()}){real() if type.is_float else integer()}" for _ in range(type.lanes)]
        return f"({type})({', '.join(lanes)})"

    def converted(self, text: str, source: Type, target: Type) -> str:
        if source.lanes > 1 and source.lanes != target.lanes:
            picked = "".join(f"{self.random.randrange(source.lanes):x}" for _ in range(target.lanes))
            text = f"({text}).s{picked}"
        elif source.lanes != target.lanes:
            return f"({target})({self.converted(text, source, target.scalar())})"
        if target.is_float:
            return f"convert_{target}{self.random.choice(ROUNDINGS[:2])}({text})"
        if source.is_float:
            bound = f"({replace(source, lanes=target.lanes)})0x1p62"
            return (
                f"convert_{target}_sat{self.random.choice(ROUNDINGS)}(fmin(fmax({text}, -{bound}), {bound}))"
            )
        if self.random.random() < 0.15:
            return f"convert_{target}_sat(({replace(source, lanes=target.lanes)})({text}))"
        return f"convert_{target}({text})" if target.lanes > 1 else f"({target})({text})"

    def access(self, place: Place, depth: int) -> str:
        if "{}" not in place.text:
            return place.text
        return place.text.format(f"{self.expression(UINT, depth - 1)} % {place.length}")

    def condition(self) -> str:
        tests = [f"({self.expression(UINT, 1)} & 2)" for _ in range(self.random.randint(1, 2))]
        return self.random.choice([" && ", " || "]).join(tests)

    def expression(self, type: Type, depth: int) -> str:
        if depth < 0 or self.random.random() < 0.08:
            return self.literal(type)
        if depth == 0:
            place = self.random.choice(self.places)
            value = f"({place.type}){self.access(place, self.random.randrange(2))}"
            return f"({self.converted(value, place.type, type)})"

        def operand(of: Type = type) -> str:
            return self.expression(of, depth - 1)

        def call() -> str:
            function = self.random.choice(self.functions)
            return self.converted(function.call.format(operand(function.parameter)), function.result, type)

        def conversion() -> str:
            other = self.type()
            return self.converted(operand(other), other, type)

        forms: Forms = [conversion, lambda: f"{operand(UINT)} & 1 ? {operand()} : {operand()}"]
        forms += [call] * bool(self.functions)
        forms += self.float_forms(type, operand) if type.is_float else self.integer_forms(type, operand)
        return f"(({type})({self.random.choice(forms)()}))"

    def comparison(self, type: Type, operand: Callable[..., str]) -> str:
        """Of the signed integer type that has the shape of `type`."""
        alike = [type, *(Type(base, False, type.lanes) for base in BITS if BITS[base] == type.bits)]
        other = self.random.choice(alike) if type.lanes > 1 else self.type(1)
        return f"({operand(other)} {self.random.choice(['<', '<=', '==', '!=', '>'])} {operand(other)})"

    def float_forms(self, type: Type, operand: Callable[..., str]) -> Forms:
        choose = self.random.choice

        def from_bits() -> str:
            bits = type.integers(True)
            return f"as_{type}({operand(bits)} & ~({bits})({1 << (type.bits - 2)}UL))"

        def from_tests() -> str:
            return f"convert_{type}(-({self.comparison(type, operand)} & {self.comparison(type, operand)}))"

        forms: Forms = [
            lambda: f"{operand()} {choose('+-*')} {operand()}",
            lambda: f"{choose(['fabs', 'floor', 'ceil', 'trunc', 'rint', 'round', '-'])}({operand()})",
            lambda: f"{choose(['fmin', 'fmax'])}({operand()}, {operand()})",
            lambda: f"fma({operand()}, {operand()}, {operand()})",
            from_bits,
            from_tests,
        ]
        if type.base == "double":
            forms += [lambda: f"{operand()} / (sqrt(fabs({operand()})) + 1)"]
        return forms

    def integer_forms(self, type: Type, operand: Callable[..., str]) -> Forms:
        choose = self.random.choice

        def constant(value: int) -> str:
            return f"({type})(({type.scalar()}){value}L)"

        def wrapping() -> str:
            wide = type.integers(True) if type.lanes > 1 or type.base == "long" else UINT
            result = f"{operand(wide)} {choose(['+', '-', '*', '<<'])} {operand(wide)}"
            return f"as_{type}({result})" if type.lanes > 1 else result

        def small(shift: int) -> str:
            return f"({operand()} >> {shift})"

        def widening() -> str:
            base = next((base for base in INTEGERS if 2 * INTEGERS[base] == type.bits), None)
            if not base:
                return operand()
            narrow = Type(base, type.unsigned, type.lanes)
            left, right = (f"convert_{type}({operand(narrow)})" for _ in range(2))
            shift = choose([narrow.bits - 1, self.random.randrange(narrow.bits)])
            return choose([f"{left} * {right}", f"{left} << {shift}"])

        def bit_field() -> str:
            shift = choose([type.bits - 1, self.random.randrange(type.bits)])
            mask = (1 << self.random.randrange(1, type.bits)) - 1
            if self.random.random() < 0.6:
                return f"{small(shift)} & {constant(mask)}"
            return f"({operand()} & {constant(choose([mask, ~mask]))}) >> {shift}"

        def reinterpreted() -> str:
            size = type.bits * (4 if type.lanes == 3 else type.lanes)
            shapes = [Type(base, False, size // bits) for base, bits in INTEGERS.items()]
            other = choose([shape for shape in shapes if shape.lanes in (1, 2, 4, 8, 16)])
            if type.lanes == 3:
                other = replace(type, lanes=4)
            makers: list[Callable[[Type], str]] = [operand, self.literal]
            return f"as_{type}({choose(makers)(other)})"

        def compared() -> str:
            return (
                f"as_{type}{self.comparison(type, operand)}"
                if type.lanes > 1
                else self.comparison(type, operand)
            )

        binary = ["min", "max", "rotate", "mul_hi", "hadd", "rhadd", "add_sat", "sub_sat"]
        return [
            wrapping,
            widening,
            bit_field,
            reinterpreted,
            compared,
            lambda: f"{small(1)} {choose('+' if type.unsigned else '+-')} {small(1)}",
            lambda: f"{small(type.bits // 2)} * {small(type.bits // 2)}",
            lambda: f"{operand()} {choose(['&', '|', '^', '>>', '& ~'])} {operand()}",
            lambda: f"{operand()} {choose('/%')} (({operand()} & {constant(63)}) + {constant(1)})",
            lambda: f"{operand()} {choose('/%')} {constant(choose([2, 3, 7, 10, 64, -2, -5, -64]))}",
            lambda: f"{choose(binary)}({operand()}, {operand()})",
            lambda: f"{choose(['bitselect', 'select', 'mad_sat'])}({operand()}, {operand()}, {operand()})",
            lambda: f"{choose(['popcount', 'clz'])}({operand()})",
            lambda: f"as_{type}(abs(({type})({operand()} | {constant(1)})))",
        ]
