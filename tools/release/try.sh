#!/usr/bin/env bash
# Uses the archive and the wheel in FOLDER as a newcomer would. It needs root on a Debian that has no LLVM yet.
set -euo pipefail
release=$(realpath "${1:?usage: tools/release/try.sh FOLDER}")
checkout=$(realpath "$(dirname "$0")/../..")
cd "$(mktemp --directory)"
trap 'rm -rf "$PWD"' EXIT

install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
install xz-utils
(cd "$release" && sha256sum --check SHA256SUMS)
archive=$(echo "$release"/oclc-*.tar.xz)

echo "== The compiler alone"
if compgen -G '/usr/lib/*/libLLVM*' >/dev/null; then
  echo "error: this system has LLVM, so it cannot show that the archive needs none" >&2
  exit 1
fi
tar --extract --file "$archive"
mv oclc-* 'any name'
'any name/bin/oclc' check "$checkout"/kernels/*.cl --target spirv --target ptx:sm_80 --target amd:gfx1201

echo "== A CMake project, on PoCL"
install cmake g++ make ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd
cp --recursive "$checkout"/examples/{from-archive,vector-add} .
cmake -S from-archive -B build --log-level=WARNING -DOCLC_URL="$archive" -DOCLC_SHA256="$(sha256sum <"$archive" | cut -d' ' -f1)"
cmake --build build >/dev/null
build/vector-add/vector-add

echo "== The wheel"
install python3-pyopencl python3-venv
python3 -m venv --system-site-packages environment
environment/bin/pip install --quiet --no-index "$release"/oclc-*.whl
environment/bin/python "$checkout/examples/python/saxpy.py"
