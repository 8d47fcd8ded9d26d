"""The module as the wheel installs it. The current folder is a scratch folder."""

import pickle
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import oclc
import pyopencl as cl

STORE = "kernel void store(global int* out) { *out = VALUE; }"
CONTEXT = cl.create_some_context(interactive=False)


def stored_by(program: cl.Program) -> int:
    queue, out = cl.CommandQueue(CONTEXT), np.zeros(1, np.int32)
    buffer = cl.Buffer(CONTEXT, cl.mem_flags.WRITE_ONLY, out.nbytes)
    program.store(queue, (1,), None, buffer)
    cl.enqueue_copy(queue, out, buffer)
    return int(out[0])


class Compile(unittest.TestCase):
    def error_of(self, source: str | Path, *arguments: str) -> oclc.CompileError:
        with self.assertRaises(oclc.CompileError) as caught:
            oclc.compile(source, *arguments)
        error: oclc.CompileError = caught.exception
        return error

    def test_an_error_has_its_place_and_notes(self) -> None:
        error = self.error_of("int twice(int n);\nkernel void k() {\n  twice(1, 2); // é\n}")
        (diagnostic,) = error.diagnostics
        self.assertEqual((error.status, diagnostic.severity), (1, "error"))
        self.assertEqual(diagnostic.location, oclc.Location("<stdin>", 3, 12))
        self.assertEqual(diagnostic.source_line, "  twice(1, 2); // é")
        self.assertEqual(diagnostic.notes[0].location.line, 1)
        self.assertEqual(diagnostic.targets, ("spirv", "source"))
        self.assertIn(str(diagnostic), str(error))
        self.assertEqual(pickle.loads(pickle.dumps(error)).diagnostics, error.diagnostics)

    def test_a_warning_comes_with_the_bundle(self) -> None:
        (warning,) = oclc.compile("kernel void k() { int unused; }", "-Wall").diagnostics
        self.assertEqual((warning.severity, warning.message), ("warning", "unused variable 'unused'"))

    def test_a_wrong_option_or_target_is_named(self) -> None:
        for arguments in ("--no-such-option", "spirv"), ("", "no-such-target"):
            error = self.error_of(STORE, *arguments)
            self.assertEqual(error.status, 2)
            self.assertIn("no-such-", str(error))

    def test_a_missing_file_is_named(self) -> None:
        self.assertIn("absent.cl", str(self.error_of(Path("absent.cl"))))

    def test_a_file_has_any_name_and_its_includes(self) -> None:
        Path("größe.h").write_text("#define VALUE (SUM)\n", encoding="utf-8")
        for name in "check", "-o", "@a b.cl":
            Path(name).write_text(f'#include "größe.h"\n{STORE}', encoding="utf-8")
            self.assertEqual(stored_by(oclc.load(CONTEXT, oclc.compile(Path(name), ["-DSUM=3 + 4"]))), 7)

    def test_text_includes_from_the_current_folder(self) -> None:
        Path("value.h").write_text("#define VALUE 5\n")
        self.assertEqual(stored_by(oclc.load(CONTEXT, oclc.compile(f'#include "value.h"\n{STORE}'))), 5)


class Load(unittest.TestCase):
    bundle = oclc.compile(STORE, "--variant VALUE=1,2", "device")

    def test_defines_and_options_choose_a_variant(self) -> None:
        self.assertEqual(stored_by(oclc.load(CONTEXT, self.bundle, {"VALUE": 2})), 2)
        self.assertEqual(stored_by(oclc.load(CONTEXT, self.bundle, {"VALUE": True})), 1)
        self.assertEqual(stored_by(oclc.load(CONTEXT, self.bundle, options=["-D", "VALUE=2"])), 2)

    def test_a_bundle_is_a_file_or_bytes(self) -> None:
        self.bundle.save("store.oclb")
        forms: list[str | Path | bytes] = ["store.oclb", Path("store.oclb"), self.bundle.data]
        for stored in forms:
            self.assertEqual(stored_by(oclc.load(CONTEXT, stored, {"VALUE": 2})), 2)

    def test_the_program_is_the_callers_alone(self) -> None:
        self.assertEqual(oclc.load(CONTEXT, self.bundle).get_info(cl.program_info.REFERENCE_COUNT), 1)

    def test_threads_load_at_once(self) -> None:
        with ThreadPoolExecutor(4) as pool:
            loads = [pool.submit(oclc.load, CONTEXT, self.bundle, {"VALUE": value}) for value in [1, 2] * 4]
        self.assertEqual([stored_by(load.result()) for load in loads], [1, 2] * 4)

    def test_a_failure_names_its_cause(self) -> None:
        with self.assertRaisesRegex(oclc.LoadError, "VALUE"):
            oclc.load(CONTEXT, self.bundle, {"VALUE": 3})
        with self.assertRaisesRegex(oclc.LoadError, "damaged"):
            oclc.load(CONTEXT, self.bundle.data[:-9])
        with self.assertRaisesRegex(oclc.LoadError, "undeclared_name"):
            oclc.load(CONTEXT, oclc.compile(STORE, "-DVALUE=1", "source"), {"VALUE": "undeclared_name"})
        with self.assertRaisesRegex(ValueError, "null character"):
            oclc.load(CONTEXT, self.bundle, {"VALUE": "1\0"})


if __name__ == "__main__":
    unittest.main()
