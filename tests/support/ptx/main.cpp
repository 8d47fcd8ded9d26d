// run-ptx FILE [--checked | --bytes N]
// Does what run-kernel does, for PTX and without a GPU: it interprets the kernel `test`. There are no images.
// With --checked, the kernel's second argument is the log of --check-bounds, whose records are printed.
// With --bytes, that argument has N bytes in place of 32.

#include <array>
#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>
#include <numeric>

#include "bounds/map.hpp"
#include "group.hpp"

namespace {

using Size = std::array<uint64_t, 3>;

constexpr size_t outputs = 16;

/// NVIDIA's OpenCL driver gives the number of groups in the environment registers 6 to 8, and of dimensions
/// in 9.
std::map<std::string, uint64_t> specialRegisters(const Size& size, uint64_t groups, uint64_t group,
                                                 uint64_t item) {
  const uint64_t lane = item % ptx::warpSize;
  std::map<std::string, uint64_t> values{
      {"%laneid", lane}, {"%lanemask_lt", (1ULL << lane) - 1}, {"%lanemask_le", (2ULL << lane) - 1}};
  const uint64_t environment[] = {0, 0, 0, 0, 0, 0, groups, 1, 1, groups == 1 ? 3U : 1U};
  for (size_t i = 0; i < std::size(environment); ++i) values["%envreg" + std::to_string(i)] = environment[i];
  for (size_t i = 0; i < size.size(); item /= size[i++]) {
    const std::string axis(1, "xyz"[i]);
    values["%tid." + axis] = item % size[i];
    values["%ntid." + axis] = size[i];
    values["%ctaid." + axis] = i == 0 ? group : 0;
    values["%nctaid." + axis] = i == 0 ? groups : 1;
  }
  return values;
}

void launch(ptx::Program& program, const std::vector<ptx::Bytes>& arguments) {
  const ptx::Function& kernel = program.functions.at("test");
  Size size{4, 1, 1};
  std::copy(kernel.requiredSize.begin(), kernel.requiredSize.end(), size.begin());
  const uint64_t groups = kernel.requiredSize.empty() ? outputs / size[0] : 1;
  for (uint64_t group = 0; group < groups; ++group) {
    ptx::Bytes& shared = program.memory[ptx::Space::Shared];
    shared.assign(shared.size(), ptx::garbage);
    std::vector<ptx::Thread> threads;
    for (uint64_t item = 0; item < size[0] * size[1] * size[2]; ++item)
      threads.emplace_back(program, kernel, arguments, specialRegisters(size, groups, group, item));
    ptx::runGroup(threads);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::ifstream file(argc > 1 ? argv[1] : "");
  if (!file) throw std::runtime_error("usage: run-ptx FILE");
  ptx::Program program = ptx::parse({std::istreambuf_iterator<char>(file), {}});

  int32_t out[outputs] = {};
  ptx::Bytes& global = program.memory[ptx::Space::Global];
  size_t start = (global.size() / 256 + 1) * 256;
  struct {
    uint64_t size = sizeof out;
    std::array<oclc::bounds::Record, 1024> records{};
  } log;
  global.resize(start + sizeof out + sizeof log);
  std::memcpy(&global[start + sizeof out], &log, sizeof log);
  uint64_t address = ptx::windowOf(ptx::Space::Global) + start;
  std::vector<ptx::Bytes> arguments{ptx::Bytes(sizeof address), ptx::Bytes(32)};
  std::memcpy(arguments[0].data(), &address, sizeof address);
  std::iota(arguments[1].begin(), arguments[1].end(), 1);
  if (argc > 2 && std::strcmp(argv[2], "--checked") == 0) {
    address += sizeof out;
    arguments[1].resize(sizeof address);
    std::memcpy(arguments[1].data(), &address, sizeof address);
  }
  if (argc > 3 && std::strcmp(argv[2], "--bytes") == 0) arguments[1].resize(std::stoul(argv[3]));
  launch(program, arguments);

  std::memcpy(out, &global[start], sizeof out);
  std::cout << "out:";
  for (int32_t value : out) std::cout << ' ' << value;
  std::cout << '\n';
  std::memcpy(&log, &global[start + sizeof out], sizeof log);
  for (const oclc::bounds::Record& record : log.records)
    if (record.count)
      std::cout << "work-item " << record.workItem[0] << ": " << record.bytes << " bytes at " << record.offset
                << " of " << record.objectBytes << '\n';
} catch (const std::exception& fault) {
  std::cerr << "error: " << fault.what() << '\n';
  return 1;
}
