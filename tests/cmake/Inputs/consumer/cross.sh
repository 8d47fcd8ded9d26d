# cross.sh SCRATCH CMAKE OCLC-SOURCE SYSTEM TRIPLE: builds this project for another system, which has no zstd.
set -e
rm -rf "$1"
mkdir -p "$1/root/include"
cp -r /usr/include/CL "$1/root/include"
printf '!<arch>\n' > "$1/root/libOpenCL.a"
"$2" -S "$(dirname "$0")" -B "$1" -G Ninja "-DOCLC_SOURCE=$3" "-DOCLC_EXECUTABLE=$(command -v oclc)" \
  "-DCMAKE_SYSTEM_NAME=$4" "-DCMAKE_C_COMPILER=$5-gcc" "-DCMAKE_CXX_COMPILER=$5-g++" -DOCLC_WARNINGS_AS_ERRORS=ON \
  "-DCMAKE_FIND_ROOT_PATH=$1/root" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
  "-DOpenCL_LIBRARY=$1/root/libOpenCL.a" -DCMAKE_UNITY_BUILD=ON
"$2" --build "$1" -j 2
