"""Tells lit where the programs are, and which OpenCL runtimes and tools this machine has."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

import lit.formats

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

source = Path(__file__).resolve().parent.parent
build = Path(lit_config.params["build"])
runtimes = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "oclc-tests"


def add_runtime(name: str, icd: Path, *settings: str) -> bool:
    """Makes `%name COMMAND` run a command with only that runtime, and `REQUIRES: name` ask for it."""
    if icd.exists():
        config.available_features.add(name)
    config.substitutions.append((f"%{name}", shlex.join(["env", f"OCL_ICD_VENDORS={icd}", *settings])))
    return icd.exists()


config.name = "oclc"
# Later versions of lit trace each command, which must not reach what a test redirects.
config.test_format = lit.formats.ShTest(
    execute_external=True, preamble_commands=["exec 9>&2; BASH_XTRACEFD=9"]
)
config.suffixes = [".cl", ".ll", ".test"]
config.excludes = ["Inputs", "benchmarks"]
config.test_source_root = str(source / "tests")
config.test_exec_root = str(build / "tests" / lit_config.params.get("runner", ""))

folders = [
    build / "bin",
    build / "tests/bin",
    source / "tests/support",
    lit_config.params["llvm_tools"],
    os.environ["PATH"],
]
config.environment["PATH"] = os.pathsep.join(map(str, folders))
config.environment["XDG_CACHE_HOME"] = str(build / "tests/cache")
config.available_features.add(f"llvm-{lit_config.params['llvm_version']}")
tools = (
    "aarch64-linux-gnu-g++",
    "cargo",
    "clang",
    "clangd",
    "meson",
    "ocloc",
    "ptxas",
    "wine",
    "x86_64-w64-mingw32-g++",
)
config.available_features.update(
    tool for tool in tools if shutil.which(tool, path=config.environment["PATH"])
)
system = Path("/usr/lib")
if found := [*system.glob("*/amdgcn/bitcode"), *sorted(system.glob("llvm-*/lib/clang/*/amdgcn/bitcode"))]:
    config.available_features.add("rocm-device-libs")
    config.substitutions.append(("%rocm-libraries", str(found[0])))
if shutil.which("oclc"):
    config.available_features.add("installed-oclc")
# A command after %without-oclc does not have this build on its PATH. %c-api prints the loader's functions.
config.substitutions += [
    ("%without-oclc", shlex.join(["env", f"PATH={os.environ['PATH']}"])),
    ("%c-api", "grep -o 'oclc_[a-z_]*(' %oclc-source/lib/loader/include/oclc/oclc.h | tr -d '(' | sort -u"),
    (
        "%install-loader",
        "%cmake --install %oclc-build --component loader --prefix prefix"
        ' && export PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name oclc.pc)")',
    ),
    ("%oclc-source", shlex.quote(str(source))),
    ("%oclc-build", shlex.quote(str(build))),
    ("%cmake", shlex.quote(lit_config.params["cmake"])),
    ("%python", shlex.quote(sys.executable)),
]

vendors = Path("/etc/OpenCL/vendors")
add_runtime("system-pocl", vendors / "pocl.icd")
if any(Path("/usr/lib").glob("*/libpocl.so.2.10.*")):
    config.available_features.add("pocl-3")
# Later releases of Mesa give Clover no device on the CPU.
if "llvm-15" in config.available_features:
    add_runtime("clover", vendors / "mesa.icd", "LP_CL=1")
add_runtime("rusticl", vendors / "rusticl.icd", "RUSTICL_ENABLE=llvmpipe", "RUSTICL_FEATURES=fp16,fp64")
# Debian 12's is Rusticl's first release, which the tests do not use.
if "llvm-15" in config.available_features:
    config.available_features.discard("rusticl")
rocm = runtimes / "rocm-opencl-icd"
rocm_libraries = os.pathsep.join(map(str, rocm.glob("usr/lib/*")))
add_runtime("rocm-driver", rocm / "etc/OpenCL/vendors/amdocl64.icd", f"LD_LIBRARY_PATH={rocm_libraries}")
add_runtime(
    "intel-cpu",
    runtimes / "intel/etc/OpenCL/vendors/intel-ocl-cpu.icd",
    f"LD_LIBRARY_PATH={runtimes}/intel/lib",
)
# With these settings and ProductFamilyOverride, Intel's driver fakes a GPU.
add_runtime("intel-gpu-driver", vendors / "intel.icd", "NEOReadDebugKeys=1", "SetCommandStreamReceiver=1")
add_runtime("nvidia-gpu", vendors / "nvidia.icd", "CUDA_CACHE_DISABLE=1")
if not Path("/dev/nvidiactl").exists():
    config.available_features.discard("nvidia-gpu")

# Debian's own PoCL takes SPIR-V from version 6 on, which is library version 2.13.
pocl = runtimes / "pocl/etc/OpenCL/vendors/pocl.icd"
libraries = Path("/usr/lib").glob("*/libpocl.so.2.*.*")
if pocl.exists():
    config.available_features.add("second-pocl")
elif any(int(library.name.split(".")[3]) >= 13 for library in libraries):
    pocl = vendors / "pocl.icd"
if not add_runtime("full-spirv", pocl):
    reason = "no full SPIR-V runtime: tools/test.sh installs PoCL 7.1 where micromamba is present"
    if os.environ.get("CI") == "true":
        lit_config.fatal(reason)
    lit_config.note(f"tests that need 'full-spirv' are skipped, for there is {reason}")
