#!/usr/bin/env bash
# same-answers.sh TARGET [OPTION...] compares transcript.py alone, recorded and served, in the current folder.
set -euo pipefail
transcript=(python3 "$(dirname "$0")/transcript.py" "${@:2}")
rm -rf recording
"${transcript[@]}" >alone
oclc record recording -- "${transcript[@]}" | diff alone -
oclc bake recording --target "$1"
oclc serve recording --strict -- "${transcript[@]}" | diff alone -
grep '^result' alone
