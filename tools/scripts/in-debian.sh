#!/usr/bin/env bash
# Runs the README's two commands, or another, on a copy of this checkout in a minimal Debian made by debootstrap.
set -euo pipefail
cd "$(dirname "$0")/../.."

usage() {
  echo "usage: tools/scripts/in-debian.sh [--keep FOLDER] bookworm|trixie|testing [COMMAND...]" >&2
  echo "With --keep, the system is made in FOLDER, and is used again if it is already there." >&2
  exit 2
}

root=
if [[ ${1:-} == --keep ]]; then
  (($# > 2)) || usage
  root=$(realpath --canonicalize-missing "$2")
  shift 2
fi
[[ ${1:-} =~ ^(bookworm|trixie|testing)$ ]] || usage
release=$1
shift
(($#)) || set -- bash -c 'tools/run.sh && tools/test.sh'

source tools/scripts/setup.sh
install_packages debootstrap debian-archive-keyring git

if [[ -z $root ]]; then
  root=$(mktemp --directory --tmpdir=/var/tmp "oclc-$release.XXXXXX")
  trap 'as_root rm -rf --one-file-system "$root"' EXIT
fi

stamp=$root/etc/oclc-release
if [[ $(cat "$stamp" 2>/dev/null) != "$release" ]]; then
  if [[ -n $(ls -A "$root" 2>/dev/null) ]]; then
    echo "error: $root is neither empty nor a $release that this script made" >&2
    exit 2
  fi
  echo "== Making Debian $release in $root"
  mirror=$(debian_mirror)
  as_root debootstrap --variant=minbase "$release" "$root" ${mirror:+"$mirror"} >/dev/null
  as_root chmod 755 "$root"
  echo force-unsafe-io | as_root tee "$root/etc/dpkg/dpkg.cfg.d/unsafe-io" >/dev/null
  echo "$release" | as_root tee "$stamp" >/dev/null
fi

# What git would commit, changes included. Only the build folder stays from an earlier run.
as_root mkdir -p "$root/root/checkout"
as_root find "$root/root/checkout" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
git ls-files -z --cached --others --exclude-standard |
  tar --create --null --ignore-failed-read --files-from=- | as_root tar --extract --no-same-owner --directory="$root/root/checkout"

# The mounts and the processes end with the namespaces.
# shellcheck disable=SC2016 # The inner shell expands them.
as_root unshare --mount --pid --kill-child --mount-proc="$root/proc" bash -euc '
  mount --rbind /sys "$0/sys"
  mount --rbind /dev "$0/dev"
  chroot "$0" env --ignore-environment --chdir=/root/checkout HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@" & wait $!
' "$root" "$@"
