"""compare_macros.py SOURCE-FOLDER GPU...: fails where oclc and ROCm's driver define a macro differently."""

import re
import subprocess
import sys
from pathlib import Path

Macros = dict[str, str]

# This release precompiles its header for no processor, and programs get the macros of that compile. Later
# releases, and oclc, give those of the GPU, which are what the driver's Clang predefines without the header.
OF_THE_PROCESSOR = re.compile(r"__gfx.*|__GFX.*|__amdgcn_.*|__AMDGCN_(CUMODE|WAVEFRONT).*|FP_FAST_FMAF")
IGNORED = re.compile(
    "|".join(
        [
            # Left behind by the precompiled header, or private to Clang's headers.
            r"NDEBUG|_OPENCL_H_|__OCLC_.*|__opencl_(subgroup|c_named_address_space)_builtins",
            # Of the compiler's version and of its extensions of C, which oclc does not offer.
            r"__VERSION__|__clang_\w+|__cl_clang_(function_pointers|variadic_functions)",
            # Offline devices have no true value. dialect.cl checks the first two.
            r"__OPENCL_VERSION__|__IMAGE_SUPPORT__|CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
        ]
    )
)
# The driver has these even for a GPU without images.
OF_IMAGES = re.compile(r"cl_khr_3d_image_writes")


def output(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def predefined(gpu: str, standard: str) -> tuple[Macros, list[str]]:
    """Those of the driver's Clang, and the extensions that the device lists."""
    Path("empty.cl").write_text("\n")
    # The build fails, once it has saved the preprocessor's output.
    log = output("rocm-offline", "build", gpu, "empty.cl", f"{standard} -Wf,-E -Wf,-dM -save-temps-all=dump")
    (dump,) = Path().glob("dump*.i")
    macros = dict(re.findall(r"^#define (\w+) (.*)", dump.read_text(), re.MULTILINE))
    dump.unlink()
    return macros, log.splitlines()[0].split()


def write_probe(names: set[str]) -> None:
    text = "#define QUOTE(...) #__VA_ARGS__\n#define VALUE(...) QUOTE(__VA_ARGS__)\n"
    for name in sorted(names):
        text += f'#ifdef {name}\n#pragma message "@{name}=" VALUE({name})\n#endif\n'
    Path("probe.cl").write_text(text + "kernel void probe(void) {}\n")


def probe(*command: str) -> Macros:
    log = output(*command)
    macros = dict(re.findall(r"warning: @(\w+)=(.*) \[-W", log))
    assert "cl_amd_media_ops" in macros, log
    # Clang's header defines this one without a value.
    return {name: value or "1" if name == "cl_khr_depth_images" else value for name, value in macros.items()}


def differences(gpu: str, standard: str, candidates: set[str]) -> list[str]:
    clangs, extensions = predefined(gpu, standard)
    names = {name for name in candidates.union(clangs, extensions) if not IGNORED.fullmatch(name)}
    write_probe(names)
    theirs = probe("rocm-offline", "build", gpu, "probe.cl", standard)
    ours = probe("oclc", "probe.cl", standard, "--target", f"amd:{gpu}", "-o", "/dev/null")
    found = []
    for name in sorted(names):
        expected = (clangs if OF_THE_PROCESSOR.fullmatch(name) else theirs).get(name)
        if ours.get(name) != expected and not (gpu.startswith("gfx94") and OF_IMAGES.fullmatch(name)):
            found.append(
                f"{gpu} {standard}: {name} is {expected} in the driver, and {ours.get(name)} in oclc"
            )
    return found


def main() -> None:
    source, *gpus = sys.argv[1:]
    headers = Path(output("clang", "-print-resource-dir").strip()) / "include"
    files = [*headers.glob("opencl-c*.h"), *Path(source, "lib/targets/amd").iterdir()]
    pattern = r"\b(?:cl_[a-z]+_|__opencl_c_|__AMD|CL_|FP_FAST)\w+"
    candidates = {name for file in files for name in re.findall(pattern, file.read_text())}
    found = [
        line
        for gpu in gpus
        for version in ("1.1", "1.2", "2.0")
        for line in differences(gpu, f"-cl-std=CL{version}", candidates)
    ]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
