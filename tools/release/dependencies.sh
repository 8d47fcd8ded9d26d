# Prepares what the archive is built from, in $work. Sourced by archive.sh.
# shellcheck disable=SC2034,SC2154

# The newest version of which conda-forge has Clang, LLD and LLVM, and a stable Debian has the translator's source.
release_llvm=19
release_debian=trixie
work=$downloads/release
toolchain=$work/toolchain
loader_toolchain=$work/loader-toolchain
sources=$work/sources
dependencies=$work/dependencies

# conda-forge builds for old versions of glibc, and has LLVM's static libraries.
install_toolchains() {
  install_from_conda_forge release/toolchain {clangdev,clangxx,lld,llvmdev}"=$release_llvm.1.7" sysroot_linux-64=2.28 \
    libstdcxx-devel_linux-64 nlohmann_json=3 ocl-icd opencl-headers rocm-device-libs=6.4.3 xxhash zlib zstd-static
  # Applications link the static loader with their own C++ library, which must not be older than this one.
  install_from_conda_forge release/loader-toolchain gxx_linux-64=9 sysroot_linux-64=2.28
}

# Runs apt-get on Debian's source packages, with lists of its own.
apt_of_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# conda-forge has no libclc, and has the rest only as shared libraries. The translator's would need the shared LLVM.
download_sources() {
  [[ ! -e $sources/complete ]] || return 0
  rm -rf "$sources"
  mkdir -p "$sources/lists/partial" "$sources/cache"
  local mirror package signed='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
  mirror=$(debian_mirror)
  printf '%s\n' {deb,deb-src}" $signed $mirror $release_debian main" >"$sources/sources.list"
  apt_of_sources update
  for package in mimalloc spirv-headers spirv-tools "spirv-llvm-translator-$release_llvm"; do
    (cd "$sources" && apt_of_sources source --download-only --only-source "$package")
    dpkg-source --no-check --extract "$sources/$package"_*.dsc "$sources/$package" >/dev/null
  done
  (cd "$sources" && apt_of_sources download "libclc-$release_llvm/$release_debian" && dpkg-deb --extract libclc-*.deb libclc)
  touch "$sources/complete"
}

# configure_with_toolchain SOURCE BUILD OPTION...
configure_with_toolchain() {
  PKG_CONFIG_LIBDIR=$dependencies/lib/pkgconfig cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -Wno-dev \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$dependencies;$toolchain" -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_C_COMPILER="$toolchain/bin/clang" -DCMAKE_CXX_COMPILER="$toolchain/bin/clang++" \
    -DCMAKE_{C,CXX}_FLAGS="--no-default-config --target=x86_64-conda-linux-gnu --sysroot=$toolchain/x86_64-conda-linux-gnu/sysroot -ffunction-sections -fdata-sections" \
    "${@:3}"
}

# build_dependency NAME TARGET OPTION... builds one static library, and puts it in $dependencies.
build_dependency() {
  echo "== Building $1"
  configure_with_toolchain "$sources/$1" "$work/build/$1" "${@:3}" >/dev/null
  cmake --build "$work/build/$1" --parallel "$(nproc)" --target "$2" >/dev/null
  find "$work/build/$1" -name '*.a' -exec cp --update --target-directory="$dependencies/lib" {} +
}

# Their own install rules would build their tools too, which takes three times as long.
build_dependencies() {
  local translator=spirv-llvm-translator-$release_llvm
  mkdir -p "$dependencies"/{lib/pkgconfig,include/LLVMSPIRVLib}
  build_dependency mimalloc mimalloc-static -DMI_BUILD_SHARED=OFF -DMI_BUILD_TESTS=OFF -DMI_OPT_ARCH=OFF
  build_dependency spirv-tools SPIRV-Tools-static -DSPIRV-Headers_SOURCE_DIR="$sources/spirv-headers" \
    -DSPIRV_SKIP_TESTS=ON -DSPIRV_WERROR=OFF
  build_dependency "$translator" LLVMSPIRVLib -DLLVM_EXTERNAL_SPIRV_HEADERS_SOURCE_DIR="$sources/spirv-headers" \
    -DCMAKE_DISABLE_FIND_PACKAGE_SPIRV-Tools{,-tools}=ON -DLLVM_SPIRV_INCLUDE_TESTS=OFF \
    -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$dependencies"
  cp --update --recursive "$sources"/spirv-{headers,tools}/include/* "$dependencies/include"
  cp --update "$sources/$translator"/include/* "$dependencies/include/LLVMSPIRVLib"
  cp --update "$work/build/$translator/LLVMSPIRVLib.pc" "$dependencies/lib/pkgconfig"
  # This folder is searched first, so these are taken in place of the shared libraries.
  cp --update "$toolchain"/lib/lib{z,zstd}.a "$dependencies/lib"
}
