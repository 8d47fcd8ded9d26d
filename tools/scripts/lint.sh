#!/usr/bin/env bash
# Checks the format of all code, and runs clang-tidy, ruff, mypy and ShellCheck. Run tools/test.sh first.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/scripts/setup.sh

install_packages "${lint_packages[@]}"
install_from_conda_forge ruff ruff=0.14

mapfile -t code < <(git ls-files '*.c' '*.cpp' '*.h' '*.hpp')
mapfile -t python < <(git ls-files '*.py')
mapfile -t shell < <(git ls-files '*.sh' .ci/run 'tests/support/expect-*' tests/intel/Inputs tests/run/Inputs/find-faults)

"clang-format-$llvm" --dry-run --Werror "${code[@]}"
shellcheck --shell=bash --external-sources "${shell[@]}"
"$downloads/ruff/bin/ruff" check "${python[@]}"
"$downloads/ruff/bin/ruff" format --check "${python[@]}"
mypy "${python[@]}"
python3 tools/scripts/tidy.py "clang-tidy-$llvm"
