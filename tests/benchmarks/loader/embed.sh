#!/bin/bash
# embed.sh BUILD COMPILER...: times `oclc embed` and the compile of its output, for a bundle of 20 MB.
set -eu
oclc=$(realpath "$1")/bin/oclc
headers=$(realpath "$(dirname "$0")/../../../lib/loader/include")
shift
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

{ echo 'kernel void large(void) {} /*'; head -c 15000000 /dev/urandom | base64; echo '*/'; } > large.cl
"$oclc" large.cl --target source -o large.oclb
echo "the bundle has $(wc -c < large.oclb) bytes"
TIMEFORMAT='oclc embed: %R s; CPU %U user and %S system'
time "$oclc" embed large.oclb --namespace large
for compiler in "$@"; do
  TIMEFORMAT="$compiler: %R s; CPU %U user and %S system"
  time "$compiler" -O2 -I "$headers" -c large.cpp
done
