#include "targets/native/mangling.hpp"

#include <gtest/gtest.h>

// The expected names are those that Clang gives the same declarations for amdgcn and nvptx64.
namespace oclc::targets::native {
namespace {

MangledSpace forAmd(MangledSpace spir) { return !spir ? 5 : spir == 2U ? 4 : spir == 4U ? 0 : *spir; }
MangledSpace forNvidia(MangledSpace spir) { return spir == 2U ? 4 : spir == 4U ? std::nullopt : spir; }

TEST(Remangle, ChangesAddressSpaces) {
  EXPECT_EQ(remangle("_Z5fractfPf", forAmd), "_Z5fractfPU3AS5f");
  EXPECT_EQ(remangle("_Z6vload4mPU3AS2Kf", forAmd), "_Z6vload4mPU3AS4Kf");
  EXPECT_EQ(remangle("_Z6vload4mPU3AS4KDh", forNvidia), "_Z6vload4mPKDh");
  EXPECT_EQ(remangle("_Z17wait_group_eventsiPU3AS49ocl_event", forAmd),
            "_Z17wait_group_eventsiPU3AS09ocl_event");
}

TEST(Remangle, KeepsAbbreviationsRight) {
  EXPECT_EQ(remangle("_Z6remquoDv4_fS_PDv4_i", forAmd), "_Z6remquoDv4_fS_PU3AS5Dv4_i");
  EXPECT_EQ(remangle("_Z6sincosDv4_fPS_", forAmd), "_Z6sincosDv4_fPU3AS5S_");
  const char* exchange =
      "_Z39atomic_compare_exchange_strong_explicitPU3AS4VU7_AtomiciPU3AS4ii12memory_orderS4_";
  EXPECT_EQ(remangle(exchange, forNvidia),
            "_Z39atomic_compare_exchange_strong_explicitPVU7_AtomiciPii12memory_orderS4_");
}

TEST(Remangle, LeavesOtherNamesAlone) {
  for (const char* name :
       {"printf", "_Z", "_Z99short", "_ZN5outer5innerEPf", "_Z1fPS9_", "_Z1fP", "_Z1fPU3AS"})
    EXPECT_EQ(remangle(name, forAmd), name);
}

}  // namespace
}  // namespace oclc::targets::native
