"""Makes random OpenCL C statements. Every loop is counted."""

from dataclasses import dataclass, field

from expressions import UINT, Expressions, Forms, Place, Type


@dataclass
class Statements(Expressions):
    procedures: list[str] = field(default_factory=list)
    names: int = 0

    def name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def block(self, depth: int, in_loop: bool, count: int = 0) -> str:
        known = len(self.places)
        statements = [self.statement(depth, in_loop) for _ in range(count or self.random.randint(1, 3))]
        del self.places[known:]
        return "{\n" + "\n".join(statements) + "\n}"

    def assignment(self) -> str:
        place = self.random.choice([place for place in self.places if place.writable])
        operator = self.random.choice(["=", "+=" if place.type.is_float else "^="])
        return place.assignment(self.access(place, 1), operator, self.expression(place.type, 2))

    def declaration(self) -> str:
        type, name = self.type(), self.name("v")
        if self.random.random() < 0.5:
            text = f"{type} {name} = {self.expression(type, 2)};"
            self.places.append(Place(name, type))
            return text
        values = self.random.choice([[self.expression(type, 2)], [self.literal(type) for _ in range(3)]])
        self.places.append(Place(name + "[{}]", type, 3))
        return f"{type} {name}[3] = {{{', '.join(values)}}};"

    def flag(self) -> str:
        name = self.name("b")
        change = self.random.choice(["--", "++", f" -= {self.condition()}", f" ^= {self.condition()}"])
        text = f"bool {name} = {self.condition()};\n{name}{change};"
        self.places.append(Place(name, UINT, writable=False))
        return text

    def vector_transfer(self) -> str:
        type, name = self.type(self.random.choice([2, 3, 4, 8])), self.name("a")
        lanes, scalar = type.lanes, type.scalar()
        store = f"vstore{lanes}({self.expression(type, 1)}, 1, {name} + ({self.expression(UINT, 0)} & 1));"
        self.places.append(Place(f"vload{lanes}(0, {name} + {{}})", type, lanes + 2, writable=False))
        return f"{scalar} {name}[{2 * lanes + 1}] = {{{self.literal(scalar)}}};\n{store}"

    def loop(self, depth: int) -> str:
        index, counter = self.name("i"), self.random.choice([UINT, Type("int"), Type("short"), Type("long")])
        hint = self.random.choice(["", "", "#pragma unroll\n", "#pragma unroll 2\n", "#pragma nounroll\n"])
        bound = f"({counter})({self.expression(UINT, 0)} & 3)" if "nounroll" in hint or not hint else "3"
        test = self.random.choice(["<", "<="])
        self.places.append(Place(index, counter, writable=False))
        body = self.block(depth, True)
        self.places.pop()
        if self.random.random() < 0.6:
            return f"{hint}for ({counter} {index} = 0; {index} {test} {bound}; ++{index}) {body}"
        return f"{counter} {index} = 0;\n{hint}do {body} while (++{index} {test} {bound});"

    def statement(self, depth: int, in_loop: bool) -> str:
        def inner(may_leave: bool = in_loop) -> str:
            return self.block(depth - 1, may_leave)

        def switch() -> str:
            arms = [
                f"{label}: {self.random.choice([inner(False), ''])} {self.random.choice(['break;', ';'])}"
                for label in self.random.sample(["case 0", "case 1", "case 2", "case 5", "default"], 4)
            ]
            return f"switch ({self.expression(UINT, 1)} & 7) {{\n" + "\n".join(arms) + "\n}"

        def jump() -> str:
            label = self.name("skip")
            return f"if ({self.condition()}) goto {label};\n{inner()}\n{label}:;"

        forms: Forms = [*[self.assignment] * 5, *[self.declaration] * 2, self.flag, self.vector_transfer]
        forms += [lambda: self.random.choice(self.procedures)] * 2 * bool(self.procedures)
        forms += [lambda: f"if ({self.condition()}) {self.random.choice(['break', 'continue'])};"] * in_loop
        if depth > 0:
            forms += [lambda: self.loop(depth - 1)] * 2 + [switch, jump]
            forms += [lambda: f"if ({self.condition()}) {inner()} else {inner()}"]
        return self.random.choice(forms)()
