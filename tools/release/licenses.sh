#!/usr/bin/env bash
# licenses.sh FOLDER LLVM_LICENSE [NAME=FILE | PACKAGE]... fills FOLDER with the full text of each of these licences,
# and of oclc's, which has the exception from LLVM's. A PACKAGE is one that is installed from Debian.
set -euo pipefail
folder=$1
llvm_license=$2
shift 2
mkdir -p "$folder"

for part; do
  file=/usr/share/doc/$part/copyright
  [[ $part != *=* ]] || file=${part#*=}
  cat "$file" >>"$folder/${part%%=*}.txt"
done

# Debian's copyright files only refer to the common licences.
mapfile -t common < <(grep -ohP '/usr/share/common-licenses/[\w-]+(\.\d+)*' "$folder"/*.txt | sort -u)
for file in "${common[@]}"; do
  cp --dereference "$file" "$folder/${file##*/}.txt"
done

exception=$(sed -nE 's/^ (\.$)?//; /LLVM Exceptions to the Apache/,/^Software\.$/{p;/^Software\.$/q}' "$llvm_license")
if [[ -z $exception ]]; then
  echo "error: $llvm_license lacks the text of LLVM's exception" >&2
  exit 1
fi
printf '%s\n\n' "$(cat "$(dirname "$0")/../../LICENSE")" "$(cat /usr/share/common-licenses/Apache-2.0)" "$exception" \
  >"$folder/oclc.txt"
