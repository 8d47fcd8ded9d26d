# steps.sh SCRATCH CMAKE OCLC-BUILD GENERATOR: edits a project, and tells what each build then does and yields.
set -e
cmake=$2
rm -rf "$1"
mkdir -p "$1/the source/my headers"
cp "$(dirname "$0")/CMakeLists.txt" "$(dirname "$0")/dump.cpp" "$1/the source"
cd "$1/the source"
printf '#include "a b.h"\nkernel void one(global int* out) { *out = 1; /* mark_body */ }\n' > one.cl
echo 'kernel void two(void) {}' > two.cl
echo '// mark_header' > "my headers/a b.h"
printf '#!/bin/sh\nexec "%s/bin/oclc" "$@"\n' "$3" > ../oclc
chmod +x ../oclc

build() {
  "$cmake" --build "../the build" --config "${2:-Debug}" > ../log || { cat ../log; exit 1; }
  work=$(grep -o 'bundle kernels/[a-z]*\|dump.cpp.o$' ../log | sed 's|.*/||' | sort -u | xargs)
  marks=$("../the build/${2:-Debug}/dump" | grep -ao 'mark_[a-z]*\|in_Debug\|in_Release' | sort -u | xargs)
  echo "$1: [$work] $marks"
}

"$cmake" -S . -B "../the build" -G "$4" "-Doclc_DIR=$3" "-DOCLC_EXECUTABLE=$1/oclc" -DCMAKE_BUILD_TYPE=Debug > /dev/null
build first
build nothing
sed -i 's|= 1; /\* mark_body|= 2; /* mark_edited|' one.cl
build body
build nothing
echo '// mark_changed' > "my headers/a b.h"
build header
"$cmake" "../the build" -DEXTRA=X=mark_option > /dev/null
build option
touch ../oclc
build compiler
echo 'kernel void two(int argument) {}' > two.cl
build signature
mv "my headers/a b.h" "my headers/c.h"
sed -i 's/a b.h/c.h/' one.cl
build renamed
echo '// mark_renamed' > "my headers/c.h"
build again
build last
if [ "$4" = "Ninja Multi-Config" ]; then
  build other Release
  build back
fi
