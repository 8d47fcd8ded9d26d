#include <stdio.h>

#include "n.h"

int main(void) {
  oclc_bundle bundle = n__2_a____b();
  return fwrite(bundle.data, 1, bundle.size, stdout) != bundle.size;
}
