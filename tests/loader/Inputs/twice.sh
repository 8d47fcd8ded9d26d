# twice.sh SCRATCH RUNTIME...: loads a bundle with an empty cache, and again.
set -e
scratch=$1
shift
rm -rf "$scratch"
mkdir -p "$scratch"
oclc "$(dirname "$0")/ids.cl" -o "$scratch/ids.oclb"
export OCLC_LOADER_CACHE_DIR="$scratch/cache"
"$@" load-kernel "$scratch/ids.oclb"
"$@" load-kernel "$scratch/ids.oclb"
