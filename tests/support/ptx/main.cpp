// run-ptx FILE
// Does what run-kernel does, for PTX and without a GPU: it interprets the kernel `test`. There are no images.

#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>
#include <numeric>

#include "thread.hpp"

namespace {

constexpr uint64_t groupCount = 4;
constexpr uint64_t groupSize = 4;

/// NVIDIA's OpenCL driver gives the number of groups in the environment registers 6 to 8, and of dimensions
/// in 9.
std::map<std::string, uint64_t> specialRegisters(uint64_t group, uint64_t item) {
  std::map<std::string, uint64_t> values;
  const uint64_t environment[] = {0, 0, 0, 0, 0, 0, groupCount, 1, 1, 1};
  for (size_t i = 0; i < std::size(environment); ++i) values["%envreg" + std::to_string(i)] = environment[i];
  for (std::string axis : {"x", "y", "z"}) {
    values["%tid." + axis] = axis == "x" ? item : 0;
    values["%ntid." + axis] = axis == "x" ? groupSize : 1;
    values["%ctaid." + axis] = axis == "x" ? group : 0;
  }
  return values;
}

void runGroup(ptx::Program& program, const std::vector<ptx::Bytes>& arguments, uint64_t group) {
  ptx::Bytes& shared = program.memory[ptx::Space::Shared];
  shared.assign(shared.size(), ptx::garbage);
  std::vector<ptx::Thread> threads;
  threads.reserve(groupSize);
  for (uint64_t item = 0; item < groupSize; ++item)
    threads.emplace_back(program, program.functions.at("test"), arguments, specialRegisters(group, item));
  for (bool isWaiting = true; isWaiting;) {
    isWaiting = false;
    for (ptx::Thread& thread : threads) isWaiting |= thread.run();
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::ifstream file(argc > 1 ? argv[1] : "");
  if (!file) throw std::runtime_error("usage: run-ptx FILE");
  ptx::Program program = ptx::parse({std::istreambuf_iterator<char>(file), {}});

  int32_t out[groupCount * groupSize] = {};
  ptx::Bytes& global = program.memory[ptx::Space::Global];
  size_t start = (global.size() / 256 + 1) * 256;
  global.resize(start + sizeof out);
  uint64_t address = ptx::windowOf(ptx::Space::Global) + start;
  std::vector<ptx::Bytes> arguments{ptx::Bytes(sizeof address), ptx::Bytes(32)};
  std::memcpy(arguments[0].data(), &address, sizeof address);
  std::iota(arguments[1].begin(), arguments[1].end(), 1);
  for (uint64_t group = 0; group < groupCount; ++group) runGroup(program, arguments, group);

  std::memcpy(out, &global[start], sizeof out);
  std::cout << "out:";
  for (int32_t value : out) std::cout << ' ' << value;
  std::cout << '\n';
} catch (const std::exception& fault) {
  std::cerr << "error: " << fault.what() << '\n';
  return 1;
}
