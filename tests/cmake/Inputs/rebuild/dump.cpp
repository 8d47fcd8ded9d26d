#include <cstdio>

#include "kernels.hpp"

int main() { std::fwrite(kernels::one().data, 1, kernels::one().size, stdout); }
