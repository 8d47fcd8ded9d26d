"""Makes random OpenCL C programs whose results the language defines, for run-kernel.

A work-item's state is a struct of arrays, a union, bit-fields and a packed struct. Each of them is passed to
and returned from functions by value, and all end in a hash. Barriers stand outside all conditions.
"""

import random
from dataclasses import dataclass, replace

from expressions import INT, UINT, Function, Place, Type
from statements import Statements

# Drivers take no bit-fields, so for them each is a plain member that is cut to its width after each store.
PRELUDE = """#pragma OPENCL FP_CONTRACT OFF
#ifdef PLAIN_FIELDS
#define WIDTH(bits)
#define FIT(field, wide, bits) field = (wide)((ulong)field << (64 - bits)) >> (64 - bits);
#else
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
#define WIDTH(bits) : bits
#define FIT(field, wide, bits)
#endif"""


@dataclass
class Record:
    """A struct or union. Its places' texts are those of its members."""

    name: str
    definition: str
    members: list[Place]

    def places(self, prefix: str) -> list[Place]:
        return [replace(member, text=prefix + member.text) for member in self.members]


class Generator(Statements):
    def arrays(self, types: list[Type]) -> tuple[str, list[Place]]:
        members = [Place(self.name("m") + "[{}]", type, self.random.randint(1, 3)) for type in types]
        return " ".join(f"{each.type} {each.text.format(each.length)};" for each in members), members

    def union(self) -> Record:
        """Only the words are used, but Clang takes the union's type from a member that has padding."""
        padded = self.random.choice(
            ["float3 shape;", "struct { char c; long n; } shape;", "short3 shape[2];"]
        )
        members = [Place("words[{}]", UINT, 4), Place("bytes[{}]", Type("char"), 16)]
        return Record("Overlay", f"union {{ uint words[4]; char bytes[16]; {padded} }}", members)

    def bit_fields(self) -> Record:
        lines, members = [], []
        for _ in range(4):
            type, name = self.integer_type(1), self.name("m")
            width = self.random.choice([type.bits * 3 // 4, self.random.randint(1, type.bits), 0])
            lines.append(f"{type} {name} WIDTH({width});" if width else f"{type} {name};")
            members.append(Place(name, type, width=width))
        return Record("Fields", f"struct {{ {' '.join(lines)} }}", members)

    def packed(self) -> Record:
        text, members = self.arrays([Type("char"), self.type(1), self.type()])
        return Record("Packed", f"struct __attribute__((packed)) {{ {text} }}", members)

    def tables(self) -> tuple[list[str], list[Place]]:
        plain, first, second = self.type(), self.type(), self.type()
        rows = ", ".join(f"{{{self.literal(first)}, {self.literal(second)}}}" for _ in range(3))
        lines = [
            f"constant {plain} table[5] = {{{', '.join(self.literal(plain) for _ in range(5))}}};",
            f"constant struct {{ {first} first; {second} second; }} rows[3] = {{{rows}}};",
        ]
        places = [("table[{}]", plain, 5), ("rows[{}].first", first, 3), ("rows[{}].second", second, 3)]
        return lines, [Place(*place, writable=False) for place in places]

    def function_kind(self) -> str:
        return self.random.choice(["static", "inline", "__attribute__((noinline))"])

    def elements(self, places: list[Place]) -> list[Place]:
        return [
            replace(place, text=place.text.format(index)) for place in places for index in range(place.length)
        ]

    def program(self) -> str:
        parts = [self.union(), self.bit_fields(), self.packed()]
        text, members = self.arrays([self.type() for _ in range(3)])
        text += " ".join(f"{part.name} {part.name.lower()};" for part in parts)
        members += [place for part in parts for place in part.places(f"{part.name.lower()}.")]
        state = Record("State", f"struct {{ {text} }}", members)
        tables, constants = self.tables()
        lines = [PRELUDE]
        lines += [f"typedef {record.definition} {record.name};" for record in [*parts, state]] + tables

        procedures = []
        for part in parts:
            self.places = [*constants, *part.places("x.")]
            lines.append(f"{self.function_kind()} {part.name} change{part.name}({part.name} x) {{")
            lines.append(f"{self.block(0, False)}\nreturn x;\n}}")
            procedures.append(f"s.{part.name.lower()} = change{part.name}(s.{part.name.lower()});")
        self.procedures = procedures
        common = [*constants, *state.places("s.")]
        for _ in range(2):
            name, result, parameter = self.name("f"), self.type(), self.type()
            self.places = [*common, Place("p", parameter)]
            lines.append(f"{self.function_kind()} {result} {name}({parameter} p, State s) {{")
            lines.append(f"{self.block(1, False)}\nreturn {self.expression(result, 2)};\n}}")
            self.functions.append(Function(f"{name}({{}}, s)", result, parameter))
        self.places = [*common, *state.places("other->")]
        lines.append(f"State mingle(State* other, State s) {{\n{self.block(1, False)}")
        lines.append(f"return {self.condition()} ? s : *other;\n}}")

        size = self.random.choice(["", "__attribute__((reqd_work_group_size(8, 1, 1)))"])
        self.places = [*common, Place("out[get_global_id(0)]", INT)]
        lines.append(f"kernel {size} void inner(global int* out, State s) {{\n{self.block(1, False)}")
        lines.append("out[get_global_id(0)] ^= get_local_size(0);\n}")
        self.procedures += ["s = mingle(&s, s);", "inner(out, s);"]
        return "\n".join([*lines, *self.kernel(common, state.places("s.")), ""])

    def kernel(self, common: list[Place], state: list[Place]) -> list[str]:
        shared = self.type()
        own = [Place("id", UINT, writable=False), Place("out[id]", INT)]
        lines = [
            "kernel void test(global int* out) {",
            f"local {shared} tile[4];",
            "uint id = get_global_id(0), lane = get_local_id(0);",
            "ulong seed = (id + 1) * 0x9e3779b97f4a7c15UL;",
            "State s;",
        ]
        for place in [
            *self.elements([each for each in state if "bytes" not in each.text]),
            Place("tile[lane]", shared),
        ]:
            value = f"(long)(seed = seed * 6364136223846793005UL + 1) >> {self.random.choice([0, 20, 56])}"
            lines.append(
                place.assignment(place.text, "=", f"({place.type})(({place.type.scalar()})({value}))")
            )
        self.places = [*common, *own, Place("tile[lane]", shared)]
        lines += [self.block(2, False, 5), "barrier(CLK_LOCAL_MEM_FENCE);"]
        self.places = [*common, *own, Place("tile[{}]", shared, 4, writable=False)]
        lines += [self.block(2, False, 4), "ulong sum = out[id];"]
        for place in [*self.elements(state), Place("tile[3 - lane]", shared)]:
            text, type = place.text, place.type
            for part in [f"{text}.s{lane:x}" for lane in range(type.lanes)] if type.lanes > 1 else [text]:
                bits = f"{part} == {part} ? as_ulong({part} + 0.0) : 1" if type.is_float else part
                lines.append(f"sum = sum * 31 + (ulong)({bits});")
        return [*lines, "out[id] = (int)(sum ^ sum >> 32);", "}"]


def generate(seed: int) -> str:
    return Generator(random.Random(seed)).program()
