#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace oclc::bundle {

// Bundles store the numbers of these enumerators: add new ones at the end.
enum class ArgumentKind : uint8_t { Scalar, Vector, Struct, Pointer, Image, Sampler, Pipe, Queue };
enum class AddressSpace : uint8_t { Private, Global, Constant, Local };
enum class Access : uint8_t { None, ReadOnly, WriteOnly, ReadWrite };

struct Argument {
  std::string name;
  std::string type;      ///< As declared, without qualifiers: "real4*".
  std::string baseType;  ///< With typedefs resolved and enums as their integer: "float4*", "image2d_t".
  ArgumentKind kind = ArgumentKind::Scalar;
  uint32_t size = 0;  ///< Bytes of a scalar, vector or struct; for a pointer, of its element where known.
  AddressSpace addressSpace = AddressSpace::Private;
  Access access = Access::None;  ///< Of an image or pipe. A pointer to const or constant is ReadOnly.
  std::string qualifiers;        ///< Any of const, restrict, volatile and pipe, with spaces between.
};

/// What machine code uses, as far as its artifact tells.
struct Resources {
  std::optional<uint64_t> registers;
  std::optional<uint64_t> scalarRegisters;
  std::optional<uint64_t> spillBytes;
  std::optional<uint64_t> privateBytes;
  std::optional<uint64_t> localBytes;
  std::optional<uint64_t> codeBytes;
};

struct Kernel {
  std::string name;
  std::vector<Argument> arguments;
  std::array<uint32_t, 3> requiredWorkGroupSize{};  ///< All zero where there is none.
  uint64_t localMemory = 0;                         ///< Bytes of the local variables that it declares.
  uint64_t constantMemory = 0;                      ///< Bytes of the constant variables that it reaches.
  Resources resources;
};

struct Reflection {
  std::vector<Kernel> kernels;
  /// Extensions and optional features that the code uses, by their macros: "cl_khr_fp64",
  /// "__opencl_c_images".
  std::vector<std::string> extensions;
};

}  // namespace oclc::bundle
