#pragma once

#include <cstdio>
#include <cstdlib>

/// States what the compiler's code relies on. It holds in every build, for a crash is better than a wrong
/// kernel, so the condition must be cheap. A worker that aborts fails its job with the message.
#define OCLC_ASSERT(condition) ((condition) ? void() : ::oclc::failAssertion(#condition, __func__))

namespace oclc {

[[noreturn]] inline void failAssertion(const char* condition, const char* function) {
  std::fprintf(stderr, "%s relies on '%s', which does not hold\n", function, condition);
  std::abort();
}

}  // namespace oclc
