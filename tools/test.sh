#!/usr/bin/env bash
# Installs what is missing, builds oclc and runs all tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/scripts/setup.sh

install_packages "${build_packages[@]}" "${runtime_packages[@]}" "${test_packages[@]}"
install_available_packages "${optional_test_packages[@]}"
unpack_available_packages "${unpacked_test_packages[@]}"
if command -v micromamba >/dev/null; then
  install_from_conda_forge pocl pocl-cpu=7.1 spirv-tools llvm-spirv-19
  [[ $(uname -m) != x86_64 ]] || install_from_conda_forge intel intel-opencl-rt
elif [[ ${CI:-} == true ]]; then
  echo "error: CI needs a full SPIR-V runtime, and micromamba to install it" >&2
  exit 3
fi

configure -DOCLC_BUILD_TESTS=ON "$@"
cmake --build build --parallel "$(nproc)"
status=0
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error || status=$?

# CTest shows nothing of a folder of lit tests that passes, so what those skipped is listed here.
log=build/Testing/Temporary/LastTest.log
echo "Skipped, for what this machine lacks ('full-spirv' and 'intel-cpu' come through micromamba):"
sed -n '/:: cases\//d; s/^UNSUPPORTED: oclc :: \([^ ]*\) .*/\1/p' "$log" | sort | while read -r test; do
  echo "  $test: $(grep -oE '(REQUIRES|UNSUPPORTED): .*' "tests/$test" | paste -sd' ')"
done
awk '/^[0-9]+\/[0-9]+ Testing: / { suite = $3 } /^UNSUPPORTED: oclc :: cases/ { skipped[suite]++ }
  END { for (suite in skipped) print "  " suite ": " skipped[suite] " cases" }' "$log" | sort
exit "$status"
