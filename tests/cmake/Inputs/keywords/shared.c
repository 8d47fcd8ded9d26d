#include <stdio.h>

#include "all-keywords.h"
#include "optional.h"

void describe(void) {
  oclc_bundle bundles[] = {app_kernels_every(), app_kernels_made(), app_kernels_prebuilt(), optional_plain()};
  for (size_t i = 0; i < sizeof bundles / sizeof *bundles; ++i) {
    oclc_result* result = NULL;
    oclc_load(NULL, NULL, bundles[i], NULL, &result);
    puts(oclc_result_message(result));
    oclc_result_destroy(result);
  }
}
