#include "loader/instruction_set.hpp"

#include <array>
#include <cstdint>

#include "bundle/text.hpp"

#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <intrin.h>
#define OCLC_X86
#elif defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>
#define OCLC_X86
#elif defined(__linux__)
#include <sys/auxv.h>
#endif

namespace oclc::loader {
namespace {

using bundle::hex;

#ifdef OCLC_X86

enum Register { eax, ebx, ecx, edx };

#ifdef _MSC_VER
std::array<uint32_t, 4> cpuid(uint32_t leaf, uint32_t subleaf) {
  std::array<uint32_t, 4> registers{};
  __cpuidex(reinterpret_cast<int*>(registers.data()), static_cast<int>(leaf), static_cast<int>(subleaf));
  return registers;
}

uint32_t savedRegisters() { return static_cast<uint32_t>(_xgetbv(0)); }
#else
std::array<uint32_t, 4> cpuid(uint32_t leaf, uint32_t subleaf) {
  std::array<uint32_t, 4> registers{};
  __cpuid_count(leaf, subleaf, registers[eax], registers[ebx], registers[ecx], registers[edx]);
  return registers;
}

uint32_t savedRegisters() {
  uint32_t low = 0;
  __asm__("xgetbv" : "=a"(low) : "c"(0) : "edx");
  return low;
}
#endif

std::string describe() {
  bool hasLeaf7 = cpuid(0, 0)[eax] >= 7;
  auto leaf7 = hasLeaf7 ? cpuid(7, 0) : std::array<uint32_t, 4>{};
  auto leaf7More = leaf7[eax] >= 1 ? cpuid(7, 1) : std::array<uint32_t, 4>{};
  uint32_t basic = cpuid(1, 0)[ecx];
  bool systemSavesRegisters = (basic >> 27 & 1) != 0;
  // The masks drop bits that name no instruction, such as those that a microcode update or hypervisor sets.
  std::string text = "x86:" + hex(basic & 0x76d83203);
  for (uint32_t word :
       {leaf7[ebx] & 0xfcaf0128, leaf7[ecx] & 0x5f42, leaf7[edx] & 0x03c0010c, leaf7More[eax], leaf7More[edx],
        cpuid(0x80000001, 0)[ecx] & 0x00210961, systemSavesRegisters ? savedRegisters() & 0xe00e6 : 0})
    text += "." + hex(word);
  return text;
}

#elif defined(__linux__)

std::string describe() { return "hwcap:" + hex(getauxval(AT_HWCAP)) + "." + hex(getauxval(AT_HWCAP2)); }

#else

std::string describe() { return "unknown"; }

#endif

}  // namespace

const std::string& hostInstructionSet() {
  static const std::string description = describe();  // Under a hypervisor, each cpuid is slow.
  return description;
}

}  // namespace oclc::loader
