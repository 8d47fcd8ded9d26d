#!/usr/bin/env bash
# Makes the relocatable archive and the Python wheel, with their checksums, in FOLDER (default: build/release).
# It needs Debian or Ubuntu for x86-64, and micromamba. A second run builds only what has changed.
set -euo pipefail
output=$(realpath --canonicalize-missing "${1:-$(dirname "$0")/../../build/release}")
cd "$(dirname "$0")/../.."
source tools/scripts/setup.sh
source tools/release/dependencies.sh

oldest_glibc=2.28
most_bytes=60000000
version=$(sed -n 's/^project(oclc VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
name=oclc-$version-linux-x86_64
tree=$work/$name
own_runtime='-static-libstdc++ -static-libgcc'

install_compiler() {
  echo "== Building oclc"
  configure_with_toolchain . "$work/build/oclc" -DOCLC_SELF_CONTAINED=ON -DCMAKE_SKIP_INSTALL_RPATH=ON \
    -DOCLC_LLVM_CONFIG="$toolchain/bin/llvm-config" -DOCLC_LIBCLC="$sources/libclc/usr/lib/clc/nvptx64--nvidiacl.bc" \
    -DCMAKE_EXE_LINKER_FLAGS="$own_runtime -L$dependencies/lib -Wl,--as-needed"
  cmake --build "$work/build/oclc" --parallel "$(nproc)" --target oclc
  cmake --install "$work/build/oclc" --prefix "$tree" --component compiler --strip >/dev/null
}

install_loader() {
  echo "== Building the loader"
  cmake -S . -B "$work/build/loader" -G Ninja --log-level=WARNING -DOCLC_BUILD_COMPILER=OFF -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_PREFIX_PATH="$dependencies;$toolchain" -DCMAKE_SKIP_INSTALL_RPATH=ON \
    -DCMAKE_C_COMPILER="$loader_toolchain/bin/x86_64-conda-linux-gnu-gcc" \
    -DCMAKE_CXX_COMPILER="$loader_toolchain/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_SHARED_LINKER_FLAGS="$own_runtime"
  cmake --build "$work/build/loader" --parallel "$(nproc)"
  cmake --install "$work/build/loader" --prefix "$tree" --component loader --strip >/dev/null
  # The static loader's users link this.
  cp "$dependencies/lib/libzstd.a" "$tree/lib/oclc"
  # shellcheck disable=SC2016 # pkg-config expands it.
  sed --in-place 's|-lzstd|${libdir}/oclc/libzstd.a|' "$tree"/lib/pkgconfig/*.pc
}

install_licenses() {
  local parts=() package folder file
  for package in clangdev lld llvmdev nlohmann_json opencl-headers rocm-device-libs xxhash zlib zstd-static; do
    folder=$(grep -ohP '"extracted_package_dir": "\K[^"]+' "$toolchain/conda-meta/$package"-[0-9]*.json)
    while read -r file; do parts+=("${package%-static}=$file"); done < <(find "$folder/info/licenses" -type f | sort)
  done
  for package in mimalloc spirv-headers spirv-tools "spirv-llvm-translator-$release_llvm"; do
    for file in "$sources/$package"/LICENSE*; do parts+=("$package=$file"); done
  done
  file=$sources/libclc/usr/share/doc/libclc-$release_llvm/copyright
  tools/release/licenses.sh "$tree/share/doc/oclc/licenses" "$file" "${parts[@]}" "libclc=$file" \
    "gcc-runtime=$toolchain/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION" gcc-runtime=/usr/share/common-licenses/GPL-3
}

fail() {
  echo "error: $*" >&2
  exit 1
}

# Only oclc-device, which talks to drivers, may ask for more than glibc: the ICD loader that comes with them.
check_libraries() {
  local file foreign newest
  while read -r file; do
    [[ $(head --bytes=4 "$file" | tr -d '\0') == $'\x7fELF' ]] || continue
    foreign=$(objdump --private-headers "$file" | awk -v file="$file" '$1 == "NEEDED" &&
      $2 !~ /^(lib(c|dl|m|pthread|rt)|ld-linux-x86-64)\.so/ && !(file ~ /oclc-device$/ && $2 == "libOpenCL.so.1") { print $2 }')
    [[ -z $foreign ]] || fail "$file needs $foreign"
    newest=$(objdump --private-headers "$file" | grep -oP 'GLIBC_\K[\d.]+' | cat - <(echo $oldest_glibc) | sort --version-sort | tail -n 1)
    [[ $newest == "$oldest_glibc" ]] || fail "$file needs glibc $newest"
  done < <(find "$tree/bin" "$tree/lib" -type f)
}

pack() {
  echo "== Packing"
  mkdir -p "$output"
  tar --create --sort=name --owner=0 --group=0 --numeric-owner --directory="$work" "$name" |
    xz --x86 --lzma2=preset=6,dict=64MiB >"$output/$name.tar.xz"
  (($(stat --format=%s "$output/$name.tar.xz") <= most_bytes)) || fail "the archive has over $most_bytes bytes"
  python3 tools/release/wheel.py "$tree" "$version" "manylinux_${oldest_glibc/./_}_x86_64" "$output"
  (cd "$output" && sha256sum "$name.tar.xz" "oclc-$version"-*.whl | tee SHA256SUMS)
}

command -v micromamba >/dev/null || fail "this script takes its compilers from conda-forge, and needs micromamba"
install_packages binutils cmake debian-archive-keyring dpkg-dev ninja-build pkg-config python3 xz-utils
install_toolchains
download_sources
build_dependencies
rm -rf "$tree"
install_compiler
install_loader
install_licenses
check_libraries
pack
