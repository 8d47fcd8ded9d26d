"""Compiles a call of each function of each extension that a target or a profile defines.

The functions are those that headers declare with oclc's macros and not without them: Clang's full header,
oclc's own for Intel, and the one inside Intel's compiler where that is installed.
"""

import argparse
import json
import re
import subprocess
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[3]
DEVICE_MACRO = re.compile(r"\b(?:cl_(?:khr|ext|intel|amd|arm)_\w+|__opencl_c_\w+|__IMAGE_SUPPORT__)")
OF_EXTENSION = re.compile(r"cl_|__opencl_c_(ext_|integer_dot|kernel_clock)")
QUALIFIER = (
    r"\b(?:const|volatile|restrict|"
    r"(?:__)?(?:global|local|private|constant|generic|read_only|write_only|read_write))\b"
)
# Clang's header has the first two against the specification, and an old one of Intel's has drafts of tf32.
MISTAKE = re.compile("read_write.*sampler_t|block_write.*read_only|_to_tf32|tf32_to_|tf32_matrix_mad_k8_f32")
CONSTANTS = {
    "cl_mem_fence_flags": "CLK_LOCAL_MEM_FENCE",
    "memory_order": "memory_order_relaxed",
    "memory_scope": "memory_scope_work_group",
    "sampler_t": "sampler",
}


class Function(NamedTuple):
    result: str
    name: str
    parameters: tuple[str, ...]


def run(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def without_name(parameter: str) -> str:
    text = re.sub(r"\b__(?=global|local|private|constant|generic|read_|write_)", "", parameter)
    words = re.sub(r"\bunsigned (?=char|short|int|long)", "u", text).replace("*", " * ").split()
    names = [word for word in words if word != "*" and not re.fullmatch(QUALIFIER, word)]
    return " ".join(words[:-1] if len(names) > 1 else words)


def functions_in(text: str) -> set[Function]:
    text = re.sub(r"^#.*|__attribute__\s*\(\([^()]*\)\)", " ", text, flags=re.MULTILINE)
    found = set()
    for statement in text.split(";"):
        if match := re.fullmatch(r"\s*([\w\s*]+?)\s*\b(\w+)\s*\(([^()]*)\)\s*", statement):
            parameters = tuple(
                without_name(part) for part in match[3].split(",") if part.strip() not in ("", "void")
            )
            found.add(Function(" ".join(match[1].split()), match[2], parameters))
    return {function for function in found if not MISTAKE.search(repr(function))}


class Headers:
    def __init__(self, work: Path, intel_library: Path | None) -> None:
        self.work = work
        self.folder = Path(run("clang", "-print-resource-dir").strip()) / "include"
        self.files = (self.folder / "opencl-c.h", SOURCE / "lib/frontend/headers/intel.h")
        self.intel = work / "inside-intel.h"
        self.intel.write_bytes(b"")
        if intel_library:
            texts = intel_library.read_bytes().split(b"\0")
            self.intel.write_bytes(next(text for text in texts if b"#ifdef cl_intel_subgroups_char" in text))
        every = [*self.files, self.intel, self.folder / "opencl-c-base.h"]
        self.macros = sorted(
            {name for file in every for name in DEVICE_MACRO.findall(file.read_text("latin-1"))}
        )
        self.known: dict[object, set[Function]] = {}

    def read(self, standard: str, macros: set[str], *files: Path) -> set[Function]:
        key = (standard, frozenset(macros), files)
        if key not in self.known:
            self.known[key] = functions_in(self.preprocess(standard, macros, files))
        return self.known[key]

    def preprocess(self, standard: str, macros: set[str], files: tuple[Path, ...]) -> str:
        text = '#include "opencl-c-base.h"\n'
        text += "".join(f"#undef {name}\n" + f"#define {name} 1\n" * (name in macros) for name in self.macros)
        if "__opencl_c_generic_address_space" not in macros:
            text += "#define __opencl_c_named_address_space_builtins 1\n"
        text += "#undef __opencl_subgroup_builtins\n"
        if macros & {"cl_intel_subgroups", "cl_khr_subgroups", "__opencl_c_subgroups"}:
            text += "#define __opencl_subgroup_builtins 1\n"
        (self.work / "headers.cl").write_text(text + "".join(f'#include "{file}"\n' for file in files))
        options = ["-triple", "spir64", f"-cl-std={standard}", "-I", self.folder]
        return run("clang", "-cc1", *options, "-E", "-P", "-w", self.work / "headers.cl")

    def of_extensions(self, standard: str, macros: set[str]) -> set[Function]:
        core = {name for name in macros if not OF_EXTENSION.match(name) and name != "__opencl_c_subgroups"}
        functions = self.read(standard, macros, *self.files) - self.read(standard, core, *self.files)
        others = {name for name in macros if not name.startswith("cl_intel_")}
        if others != macros:
            functions |= self.read(standard, macros, self.intel) - self.read(standard, others, self.intel)
        return functions


def defined_macros(headers: Headers, options: list[str]) -> set[str]:
    probe = headers.work / "macros.cl"
    probe.write_text("".join(f'#ifdef {name}\n"{name}"\n#endif\n' for name in headers.macros))
    return set(DEVICE_MACRO.findall(run("oclc", "-E", probe, *options)))


def one_length_each(functions: set[Function]) -> list[Function]:
    """Keeps one of the overloads for half and double that differ only in length. There are thousands."""
    groups: dict[str, list[Function]] = {}
    for function in sorted(functions):
        spelled = repr(function)
        key = (
            re.sub(r"(?<=[a-z])(2|3|4|8|16)(?=\b|_)", "", spelled)
            if re.search("half|double", spelled)
            else spelled
        )
        groups.setdefault(key, []).append(function)
    return [group[zlib.crc32(key.encode()) % len(group)] for key, group in groups.items()]


def call_of(function: Function, images: dict[str, str]) -> str:
    """A statement with the call. Adds the images that it needs to the kernel's."""
    variables = ""
    arguments = []
    for number, parameter in enumerate(function.parameters):
        plain = re.sub(QUALIFIER, "", parameter).strip()
        if "*" in parameter:
            space = next(
                (name for name in ("global", "local", "constant") if name in parameter.split()), "private"
            )
            arguments.append(f"({parameter}){space}_memory")
        elif plain.startswith("image"):
            arguments.append(images.setdefault(parameter, f"image{len(images)}"))
        elif plain in CONSTANTS:
            arguments.append(CONSTANTS[plain])
        elif plain.endswith("_t") and plain not in ("size_t", "ptrdiff_t", "intptr_t", "uintptr_t"):
            variables += f"{plain} handle{number}; "
            arguments.append(f"handle{number}")
        elif plain == "bool":
            arguments.append("true")
        elif plain in ("int", "uint") and number > 0 and re.search("clustered|media_block", function.name):
            arguments.append(f"({plain})4")
        else:
            arguments.append(f"*(global {plain}*)global_memory")
    call = f"{function.name}({', '.join(arguments)})"
    if function.result != "void" and not re.search(r"_t$|\*|bool", function.result):
        call = f"*(volatile global {function.result}*)global_memory = {call}"
    return f"{{ {variables}{call}; }}"


def program_of(functions: list[Function], macros: set[str]) -> str:
    text = "".join(
        f"#pragma OPENCL EXTENSION {name} : enable\n" for name in sorted(macros) if name.startswith("cl_")
    )
    remaining = functions[::-1]
    while remaining:
        images: dict[str, str] = {}
        body: list[str] = []
        while remaining and len(body) < 60 and len(images) < 4:
            body.append(call_of(remaining.pop(), images))
        parameters = [f"{space} char* {space}_memory" for space in ("global", "local", "constant")]
        parameters += [f"{kind} {name}" for kind, name in images.items()] + ["sampler_t sampler"] * bool(
            images
        )
        text += (
            f"kernel void calls{len(remaining)}({', '.join(parameters)}) {{\n  uint16 private_memory[8];\n"
        )
        text += "".join(f"  {statement}\n" for statement in body) + "}\n"
    return text


def check(
    headers: Headers, standard: str, options: list[str], settings: argparse.Namespace, links: bool
) -> None:
    options = [*options, f"-cl-std={standard}"]
    macros = defined_macros(headers, options)
    functions = headers.of_extensions(standard, macros)
    for pattern in settings.without:
        functions = {function for function in functions if not re.search(pattern, repr(function))}
    called = sorted(functions) if settings.all else one_length_each(functions)
    program = headers.work / f"calls-{standard}.cl"
    program.write_text(program_of(called, macros))
    if links:
        run("oclc", program, "-w", *options, "-o", headers.work / "calls.out")
    else:
        run("oclc", "check", program, "-w", *options)
    verdict = "link" if links else "are declared"
    print(f"{' '.join(options)}: {len(called)} of {len(functions)} functions {verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, allow_abbrev=False, epilog="Other options are oclc's."
    )
    parser.add_argument("work", type=Path, help="a folder for the programs")
    parser.add_argument("--standards", default="CL1.2,CL3.0")
    parser.add_argument("--all", action="store_true", help="every vector length of half and double")
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out the declarations that match",
    )
    parser.add_argument("--every-profile", action="store_true")
    parser.add_argument(
        "--intel-library", type=Path, default=max(Path("/usr/lib").glob("*/libigdfcl.so.?"), default=None)
    )
    settings, options = parser.parse_known_args()
    settings.work.mkdir(parents=True, exist_ok=True)
    headers = Headers(settings.work, settings.intel_library)
    if not settings.every_profile:
        for standard in settings.standards.split(","):
            check(headers, standard, options, settings, links=True)
        return
    for file in sorted((SOURCE / "lib/job/profiles").glob("*.json")):
        device = json.loads(file.read_text())["device"]
        newest = min(max(device["languageVersions"]), 300)
        standard = f"CL{newest // 100}.{newest // 10 % 10}"
        needed = 130 if "cl_khr_subgroup_ballot" in device["extensions"] else 100
        links = max(device["spirvVersions"], default=0) >= needed
        check(headers, standard, ["--profile", file.stem], settings, links)


if __name__ == "__main__":
    main()
