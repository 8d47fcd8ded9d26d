/* Prints why a load without a device fails. The environment is read before the device is. */

#include <oclc/oclc.h>
#include <stdio.h>

int main(void) {
  oclc_result* result = NULL;
  oclc_load_source(NULL, NULL, "", 0, NULL, &result);
  puts(oclc_result_message(result));
  oclc_result_destroy(result);
  return 0;
}
