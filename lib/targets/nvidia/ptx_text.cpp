#include "targets/nvidia/ptx_text.hpp"

#include <stdexcept>

namespace oclc::targets::nvidia {
namespace {

size_t locate(const std::string& ptx, const std::string& text, size_t from = 0) {
  size_t at = ptx.find(text, from);
  if (at == std::string::npos) throw std::logic_error("LLVM's PTX lacks '" + text + "'");
  return at;
}

void setDirective(std::string& ptx, const std::string& directive, const std::string& value) {
  size_t begin = locate(ptx, "\n" + directive + " ") + 1;
  ptx.replace(begin, locate(ptx, "\n", begin) - begin, directive + " " + value);
}

void declareKernel(std::string& ptx, const bundle::Kernel& kernel) {
  size_t entry = locate(ptx, ".entry " + kernel.name + "(");
  for (size_t index = 0; index < kernel.arguments.size(); ++index) {
    const char* type = handleType(kernel.arguments[index]);
    if (!type) continue;
    size_t name = locate(ptx, " " + parameterName(kernel, index), entry);
    size_t begin = ptx.rfind(".param ", name);
    ptx.replace(begin, name - begin, std::string(".param ") + type);
  }

  auto [x, y, z] = kernel.requiredWorkGroupSize;
  size_t end = locate(ptx, ")", entry) + 1;
  if (x != 0 && ptx.find(".reqntid", end) > locate(ptx, "{", end))
    ptx.insert(end, "\n.reqntid " + std::to_string(x) + ", " + std::to_string(y) + ", " + std::to_string(z));
}

}  // namespace

const char* handleType(const bundle::Argument& argument) {
  if (argument.kind == bundle::ArgumentKind::Sampler) return ".samplerref";
  if (argument.kind != bundle::ArgumentKind::Image) return nullptr;
  return argument.access == bundle::Access::ReadOnly ? ".texref" : ".surfref";
}

std::string parameterName(const bundle::Kernel& kernel, size_t index) {
  return kernel.name + "_param_" + std::to_string(index);
}

void declareKernels(std::string& ptx, const bundle::Reflection& reflection) {
  for (const bundle::Kernel& kernel : reflection.kernels) declareKernel(ptx, kernel);
}

void declarePrintf(std::string& ptx) {
  auto has = [&](const char* text) { return ptx.find(text) != std::string::npos; };
  bool isCalled = has("\tvprintf, \n") || has("), vprintf, (param");
  if (!isCalled && !has(") vprintf\n")) return;
  size_t line = ptx.rfind('\n', locate(ptx, ") vprintf\n")) + 1;
  if (ptx.compare(line, 5, ".func") == 0) ptx.insert(line, ".extern ");
  if (locate(ptx, ".extern .func", line) != line)
    throw std::logic_error("LLVM's PTX declares vprintf in an unknown way");
}

void dropCallNumbers(std::string& ptx) {
  std::string kept;
  size_t from = 0;
  for (size_t at = 0; (at = ptx.find(" // callseq ", from)) != std::string::npos;
       from = locate(ptx, "\n", at))
    kept.append(ptx, from, at - from);
  ptx.replace(0, from, kept);
}

unsigned versionForBuiltIns(const std::string& ptx) {
  constexpr std::pair<const char*, unsigned> newestFirst[] = {
      {".noftz.f16", 63}, {"activemask.", 62}, {"shfl.sync.", 60}, {"vote.sync.", 60}, {"bar.warp.sync", 60}};
  for (auto [instruction, version] : newestFirst)
    if (ptx.find(instruction) != std::string::npos) return version;
  return 0;
}

void setHeader(std::string& ptx, unsigned version, std::string_view target) {
  setDirective(ptx, ".version", std::to_string(version / 10) + "." + std::to_string(version % 10));
  // This drops "debug", with which the driver would not optimize. The line tables stay.
  setDirective(ptx, ".target", std::string(target) + ", texmode_independent");
}

}  // namespace oclc::targets::nvidia
