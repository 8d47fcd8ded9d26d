kernel void blur(global int* out) {
#include "none.h"
}
