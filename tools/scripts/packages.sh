# The Debian packages that the scripts install. Sourced by setup.sh, which sets $llvm to LLVM's version.
# shellcheck disable=SC2034,SC2154

build_packages=(
  "clang-$llvm"
  cmake
  g++
  "libclang-$llvm-dev"
  "libclc-$llvm"
  "liblld-$llvm-dev"
  "libllvmspirvlib-$llvm-dev"
  libmimalloc-dev
  libxxhash-dev
  libzstd-dev
  "lld-$llvm"
  "llvm-$llvm-dev"
  make
  ninja-build
  nlohmann-json3-dev
  ocl-icd-opencl-dev
  opencl-clhpp-headers
  pkg-config
  spirv-headers
  spirv-tools
  zlib1g-dev
)
# Later releases have split these from the packages above.
((llvm < 19)) || build_packages+=("libpolly-$llvm-dev")
((llvm < 21)) || build_packages+=(spirv-tools-dev)

runtime_packages=(
  mesa-opencl-icd
  pocl-opencl-icd
)

test_packages=(
  "clangd-$llvm"
  cmark-gfm
  curl
  dpkg-dev
  file
  git
  libgmock-dev
  libgtest-dev
  libpng-dev
  "llvm-$llvm-tools"
  python3
  python3-pip
  python3-pyopencl
  python3-venv
  xz-utils
)

# Not every release has these. Tests that need a missing one are reported as skipped.
optional_test_packages=(
  g++-aarch64-linux-gnu
  g++-mingw-w64-x86-64-posix
  intel-ocloc
  intel-opencl-icd
  rocm-device-libs
  "rocm-device-libs-$((llvm == 19 ? 17 : llvm))"
)

# These are large, and what they test does not depend on LLVM's version.
((llvm != 15)) || optional_test_packages+=(cargo meson wine wine64)

# Debian 13 has ROCm's driver, which clashes with PoCL and Mesa in one process, so apt would remove those for it.
# It is unpacked for the tests alone, which load one driver at a time. It reads a header of Clang 17's.
unpacked_test_packages=()
if ((llvm == 19)); then
  unpacked_test_packages+=(rocm-opencl-icd)
  optional_test_packages+=(libamd-comgr2 libclang-common-17-dev libhsa-runtime64-1 libnuma1)
fi

lint_packages=(
  "clang-format-$llvm"
  "clang-tidy-$llvm"
  mypy
  shellcheck
)
