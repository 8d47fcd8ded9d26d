#!/usr/bin/env bash
# holds.sh KERNEL STEM [OPTION...] is %holds of lit.local.cfg.
set -euo pipefail
kernel=$1 stem=$2
shift 2
mapfile -t commands <<<"$RUNNERS"
for build in 'ptx:sm_50 -O2' 'ptx:sm_70 -O0' 'ptx:sm_80 -O2'; do
  echo "For $build:"
  oclc --target "${build% *}" "${build#* }" "$kernel" "$@" -o "$stem.ptx"
  if command -v ptxas >/dev/null; then ptxas -arch=sm_90 -O0 "$stem.ptx" -o "$stem.cubin"; fi
  for runner in "${commands[@]}"; do
    eval "$runner" '"$stem.ptx"' | diff <(sed -n 's,^// CHECK: ,,p' "$kernel") -
  done
done
