# What tools/run.sh, tools/test.sh and the scripts beside this one share. Sourced from the repository's root.

# Downloaded test runtimes and linters. tests/lit.cfg.py looks here too.
downloads=${XDG_CACHE_HOME:-$HOME/.cache}/oclc-tests

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_available() {
  [[ $(apt-cache policy "$1" 2>/dev/null) == *'Candidate: '[0-9]* ]]
}

# Once for a script and those that it starts: two updates at a time would fight over apt's lock.
update_package_lists() {
  [[ -n ${oclc_lists_are_updated:-} ]] || as_root apt-get update -qq
  export oclc_lists_are_updated=yes
}

install_packages() {
  local missing=() package
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  update_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_available_packages() {
  local package
  for package; do
    is_installed "$package" && continue
    update_package_lists
    if is_available "$package"; then install_packages "$package"; fi
  done
}

# Puts the files of each available package in $downloads/PACKAGE, once, and installs nothing.
unpack_available_packages() {
  local package
  for package; do
    [[ -d $downloads/$package ]] && continue
    update_package_lists
    is_available "$package" || continue
    echo "Unpacking $package"
    mkdir -p "$downloads"
    (cd "$downloads" && apt-get download -qq "$package" && dpkg-deb --extract "$package"_*.deb "$package")
  done
}

# The translator decides: the version that is installed, or else the one that apt has.
choose_llvm() {
  local test
  for test in is_installed is_available; do
    [[ $test == is_installed ]] || update_package_lists
    for llvm in ${OCLC_LLVM_VERSION:-15 19 21}; do
      "$test" "libllvmspirvlib-$llvm-dev" && return 0
    done
  done
  echo "error: apt has no libllvmspirvlib-N-dev for LLVM ${OCLC_LLVM_VERSION:-15, 19 or 21}" >&2
  return 1
}

# The mirror that apt already uses, if it is a Debian's.
debian_mirror() {
  # shellcheck disable=SC2016 # apt expands it.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# install_from_conda_forge NAME PACKAGE... makes the environment $downloads/NAME, once.
install_from_conda_forge() {
  local prefix=$downloads/$1
  [[ -s $prefix/conda-meta/history ]] && return 0
  echo "Installing ${*:2} from conda-forge"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" >/dev/null
}

# A build folder that the user has configured keeps its generator and compiler.
configure() {
  local first=()
  # Clang compiles its own headers in half of GCC's time.
  [[ -e build/CMakeCache.txt ]] ||
    first=(-G Ninja "-DCMAKE_C_COMPILER=clang-$llvm" "-DCMAKE_CXX_COMPILER=clang++-$llvm")
  cmake -S . -B build --log-level=WARNING "${first[@]}" "$@"
}

if ! command -v apt-get >/dev/null; then
  echo "error: this script installs packages with apt; for other systems see docs/install.md" >&2
  exit 3
fi
choose_llvm
source tools/scripts/packages.sh
