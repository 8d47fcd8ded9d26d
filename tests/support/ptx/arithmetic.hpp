#pragma once

// The instructions that make one value from others, as the PTX manual defines them.

#include <array>

#include "program.hpp"

namespace ptx {

/// The bits of the operands after the destination.
using Inputs = std::array<uint64_t, 4>;

/// `operation` is the opcode, or what an atomic instruction does. `carry` is the thread's flag.
uint64_t computeInteger(const std::string& operation, const Instruction& instruction, Inputs in, bool& carry);

uint64_t computeFloat(const std::string& operation, const Instruction& instruction, const Inputs& in);

uint64_t convert(const Instruction& instruction, uint64_t bits);

}  // namespace ptx
