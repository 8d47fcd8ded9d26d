"""Makes random OpenCL C kernels whose results the language defines.

Expressions have no side effects, arithmetic that may overflow is unsigned, divisors are positive, indices
are reduced to their array's length, loops are counted, and barriers stand outside all conditions.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

BITS = {"char": 8, "short": 16, "int": 32, "long": 64}


@dataclass(frozen=True)
class Type:
    base: str
    unsigned: bool
    lanes: int = 1

    def __str__(self) -> str:
        return f"{'u' * self.unsigned}{self.base}{self.lanes if self.lanes > 1 else ''}"

    def scalar(self) -> "Type":
        return Type(self.base, self.unsigned)

    def signedness(self, unsigned: bool) -> "Type":
        return Type(self.base, unsigned, self.lanes)


UINT = Type("int", True)


@dataclass
class Place:
    """Something that holds a value. Each {} in its text stands for an index below `length`."""

    text: str
    type: Type
    length: int = 1
    writable: bool = True


@dataclass
class Generator:
    random: random.Random
    places: list[Place] = field(default_factory=list)
    functions: list[tuple[str, Type, Type]] = field(default_factory=list)
    procedures: list[str] = field(default_factory=list)
    names: int = 0

    def name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def type(self, lanes: int = 0) -> Type:
        lanes = lanes or self.random.choice([1, 1, 1, 1, 2, 3, 4, 8, 16])
        return Type(self.random.choice(list(BITS)), self.random.random() < 0.5, lanes)

    def literal(self, type: Type) -> str:
        bits = BITS[type.base]
        edges = [0, 1, 2, 7, 1 << (bits - 1), (1 << bits) - 1, self.random.getrandbits(bits)]
        lanes = [f"({type.scalar()}){self.random.choice(edges):#x}UL" for _ in range(type.lanes)]
        return f"({type})({', '.join(lanes)})"

    def converted(self, text: str, source: Type, target: Type) -> str:
        if source.lanes > 1 and source.lanes != target.lanes:
            picked = "".join(f"{self.random.randrange(source.lanes):x}" for _ in range(target.lanes))
            text = f"({text}).s{picked}"
        elif source.lanes != target.lanes:
            return f"({target})(({target.scalar()})({text}))"
        return f"convert_{target}({text})" if target.lanes > 1 else f"({target})({text})"

    def access(self, place: Place, depth: int) -> str:
        if "{}" not in place.text:
            return place.text
        return place.text.format(f"{self.expression(UINT, depth - 1)} % {place.length}")

    def expression(self, type: Type, depth: int) -> str:
        if depth < 0 or self.random.random() < 0.08:
            return self.literal(type)
        if depth == 0:
            place = self.random.choice(self.places)
            return f"({self.converted(self.access(place, self.random.randrange(2)), place.type, type)})"

        def operand(of: Type = type) -> str:
            return self.expression(of, depth - 1)

        def wrapping(operator: str) -> str:
            wide = type.signedness(True) if type.lanes > 1 or type.base == "long" else UINT
            result = f"{operand(wide)} {operator} {operand(wide)}"
            return f"as_{type}({result})" if type.lanes > 1 else result

        def comparison() -> str:
            other = type if type.lanes > 1 else self.type(1)
            result = f"{operand(other)} {self.random.choice(['<', '<=', '==', '!=', '>'])} {operand(other)}"
            return f"as_{type}({result})" if type.lanes > 1 else result

        def call() -> str:
            if not self.functions:
                return operand()
            name, result, parameter = self.random.choice(self.functions)
            return self.converted(f"{name}({operand(parameter)}, s)", result, type)

        def conversion() -> str:
            other = self.type()
            return self.converted(operand(other), other, type)

        choose = self.random.choice
        forms: list[Callable[[], str]] = [
            lambda: wrapping(choose(["+", "-", "*", "<<"])),
            lambda: f"{operand()} {choose(['&', '|', '^', '>>'])} {operand()}",
            lambda: f"{operand()} {choose('/%')} (({operand()} & ({type})63) + ({type})1)",
            lambda: f"{self.expression(UINT, depth - 1)} & 1 ? {operand()} : ~{operand()}",
            lambda: f"{choose(['min', 'max', 'rotate', 'mul_hi', 'hadd'])}({operand()}, {operand()})",
            lambda: f"{choose(['popcount', 'clz'])}({operand()})",
            comparison,
            call,
            conversion,
        ]
        return f"(({type})({choose(forms)()}))"

    def condition(self) -> str:
        tests = [f"({self.expression(UINT, 1)} & 2)" for _ in range(self.random.randint(1, 2))]
        return self.random.choice([" && ", " || "]).join(tests)

    def block(self, depth: int, in_loop: bool, count: int = 0) -> str:
        known = len(self.places)
        statements = [self.statement(depth, in_loop) for _ in range(count or self.random.randint(1, 3))]
        del self.places[known:]
        return "{\n" + "\n".join(statements) + "\n}"

    def statement(self, depth: int, in_loop: bool) -> str:
        def inner(may_leave: bool = in_loop) -> str:
            return self.block(depth - 1, may_leave)

        def assignment() -> str:
            place = self.random.choice([place for place in self.places if place.writable])
            return (
                f"{self.access(place, 1)} {self.random.choice(['=', '^='])} {self.expression(place.type, 2)};"
            )

        def declaration() -> str:
            type, name, length = self.type(), self.name("v"), self.random.choice([1, 1, 3])
            value = self.expression(type, 2)
            self.places.append(Place(name + "[{}]" * (length > 1), type, length))
            return f"{type} {name}[{length}] = {{{value}}};" if length > 1 else f"{type} {name} = {value};"

        def loop() -> str:
            index, hint = (
                self.name("i"),
                self.random.choice(["", "#pragma unroll\n", "#pragma unroll 2\n", "#pragma nounroll\n"]),
            )
            bound = f"({self.expression(UINT, 0)} & 3)" if "nounroll" in hint or not hint else "3"
            self.places.append(Place(index, UINT, writable=False))
            body = inner(True)
            self.places.pop()
            if self.random.random() < 0.6:
                return f"{hint}for (uint {index} = 0; {index} < {bound}; ++{index}) {body}"
            return f"uint {index} = 0;\n{hint}do {body} while (++{index} < {bound});"

        def switch() -> str:
            arms = [
                f"{label}: {self.random.choice([inner(False), ''])} {self.random.choice(['break;', ';'])}"
                for label in self.random.sample(["case 0", "case 1", "case 2", "case 5", "default"], 4)
            ]
            return f"switch ({self.expression(UINT, 1)} & 7) {{\n" + "\n".join(arms) + "\n}"

        def jump() -> str:
            label = self.name("skip")
            return f"if ({self.condition()}) goto {label};\n{inner()}\n{label}:;"

        forms: list[Callable[[], str]] = [assignment, assignment, declaration]
        forms += [lambda: f"s = {self.random.choice(self.procedures)}(&s, s);"] * bool(self.procedures)
        forms += [lambda: f"if ({self.condition()}) {self.random.choice(['break', 'continue'])};"] * in_loop
        if depth > 0:
            forms += [loop, switch, jump]
            forms += [lambda: f"if ({self.condition()}) {inner()} else {inner()}"]
        return self.random.choice(forms)()

    def program(self) -> str:
        members = [(self.type(), self.name("m"), self.random.choice([1, 2, 3])) for _ in range(4)]

        def members_of(struct: str) -> list[Place]:
            return [Place(f"{struct}{name}[{{}}]", type, length) for type, name, length in members]

        table = self.type()
        common = [*members_of("s."), Place("table[{}]", table, 5, writable=False)]
        lines = [
            "typedef struct {",
            *(f"{type} {name}[{length}];" for type, name, length in members),
            "} State;",
            f"constant {table} table[5] = {{{', '.join(self.literal(table) for _ in range(5))}}};",
        ]
        for _ in range(3):
            name, result, parameter = self.name("f"), self.type(), self.type()
            kind = self.random.choice(["static", "inline", "__attribute__((noinline))"])
            self.places = [*common, Place("p", parameter)]
            lines.append(f"{kind} {result} {name}({parameter} p, State s) {{\n{self.block(1, False)}")
            lines.append(f"return {self.expression(result, 2)};\n}}")
            self.functions.append((name, result, parameter))
        self.places = [*common, *members_of("other->")]
        lines.append(f"State mingle(State* other, State s) {{\n{self.block(1, False)}")
        lines.append(f"return {self.condition()} ? s : *other;\n}}")
        self.procedures.append("mingle")

        shared = self.type()
        own = [
            Place("id", UINT, writable=False),
            Place("out[id]", Type("int", False)),
            Place("tile[lane]", shared),
        ]
        self.places = [*common, *own]
        lines += [
            "kernel void test(global int* out) {",
            f"local {shared} tile[4];",
            "uint id = get_global_id(0), lane = get_local_id(0);",
            "State s = {",
            *(f"{{({type})(({type.scalar()})(id * 0x9e3779b9u))}}," for type, _, _ in members),
            "};",
            f"tile[lane] = ({shared})(({shared.scalar()})id);",
            self.block(2, False, 5),
            "barrier(CLK_LOCAL_MEM_FENCE);",
        ]
        self.places = [*common, *own[:2], Place("tile[{}]", shared, 4, writable=False)]
        lines += [self.block(2, False, 4), "ulong sum = out[id];"]
        for type, name, length in [*members, (shared, "", 1)]:
            for index in range(length):
                value = f"s.{name}[{index}]" if name else "tile[3 - lane]"
                parts = [f"{value}.s{lane:x}" for lane in range(type.lanes)] if type.lanes > 1 else [value]
                lines += [f"sum = sum * 31 + (ulong){part};" for part in parts]
        return "\n".join([*lines, "out[id] = (int)(sum ^ sum >> 32);", "}", ""])


def generate(seed: int) -> str:
    return Generator(random.Random(seed)).program()
