#!/usr/bin/env bash
# Installs what is missing, builds oclc, compiles a kernel and runs the vector-add example.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/scripts/setup.sh

install_packages "${build_packages[@]}" "${runtime_packages[@]}"
configure -DOCLC_BUILD_COMPILER=ON
cmake --build build --parallel "$(nproc)" --target oclc oclc_archive

echo "== oclc examples/vector-add/vector_add.cl -o build/vector_add.spv"
build/bin/oclc examples/vector-add/vector_add.cl -o build/vector_add.spv
build/bin/oclc inspect build/vector_add.spv

cmake -S examples/vector-add -B build/vector-add --log-level=WARNING -Doclc_DIR="$PWD/build" >/dev/null
cmake --build build/vector-add >/dev/null

echo "== The example on PoCL"
OCL_ICD_VENDORS=/etc/OpenCL/vendors/pocl.icd build/vector-add/vector-add
# Debian 12's PoCL takes no SPIR-V, but its Mesa does. Later releases have dropped that driver, Clover.
if [[ -e /etc/OpenCL/vendors/mesa.icd ]] && ((llvm == 15)); then
  echo "== The example on Mesa"
  LP_CL=1 OCL_ICD_VENDORS=/etc/OpenCL/vendors/mesa.icd build/vector-add/vector-add
fi
