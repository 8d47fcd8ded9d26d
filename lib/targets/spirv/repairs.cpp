#include "targets/spirv/repairs.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <spirv/unified1/OpenCLDebugInfo100.h>

#include <map>

#include "targets/spirv/loop_hints.hpp"
#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using llvm::StringRef;

class Repairer {
 public:
  explicit Repairer(const Words& module)
      : instructions_(instructionsOf(module)), result_(module.begin(), module.begin() + headerWords) {
    result_.reserve(module.size());
    for (Encoded instruction : instructions_) {
      if (instruction.opcode() == spv::OpName) noteName(instruction);
      if (instruction.opcode() == spv::OpExtInstImport && instruction.text(2) == "OpenCL.DebugInfo.100")
        debugSet_ = instruction[1];
      if (instruction.opcode() == spv::OpVariable && instruction[3] == spv::StorageClassInput)
        inputs_.push_back(instruction[2]);
      noteHalves(instruction);
    }
  }

  Words run() {
    if (computesWithHalves_ && !declaresHalves_) append(result_, spv::OpCapability, {spv::CapabilityFloat16});
    for (Encoded instruction : instructions_) {
      switch (instruction.opcode()) {
        case spv::OpEntryPoint: writeEntryPoint(instruction); break;
        case spv::OpName: writeName(instruction); break;
        case spv::OpModuleProcessed: break;  // It only names Clang, and needs SPIR-V 1.1.
        case spv::OpDecorate: writeDecoration(instruction); break;
        case spv::OpString: writeString(instruction); break;
        case spv::OpExtInst: writeExtended(instruction); break;
        case spv::OpLabel:
          enterBlock(instruction[1]);
          copy(instruction);
          break;
        case spv::OpBranch:
          writeLoopMerge();
          copy(instruction);
          break;
        default: copy(instruction);
      }
    }
    return std::move(result_);
  }

 private:
  struct LoopBlock {
    std::string_view role;
    std::string_view loop;
  };

  void copy(Encoded instruction) {
    result_.insert(result_.end(), instruction.words.begin(), instruction.words.end());
  }

  void noteName(Encoded instruction) {
    StringRef name = instruction.text(2);
    if (!name.consume_front(loop_hints::prefix)) return;
    auto [role, loop] = name.split('.');
    loopBlocks_[instruction[1]] = {role, loop};
    blocksByRole_[{role, loop}] = instruction[1];
  }

  /// A function that stands for an intrinsic is named only by its export. spirv-link removes that, and
  /// drivers refuse an intrinsic that is not exported.
  void writeName(Encoded instruction) {
    StringRef name = instruction.text(2);
    if (!loopBlocks_.count(instruction[1]) && !name.consume_front(intrinsicPrefix)) copy(instruction);
  }

  /// The translator declares only Float16Buffer, which allows pointers to halves but no values.
  void noteHalves(Encoded instruction) {
    spv::Op opcode = instruction.opcode();
    if (opcode == spv::OpCapability)
      declaresHalves_ |= instruction[1] == spv::CapabilityFloat16;
    else if ((opcode == spv::OpTypeFloat && instruction[2] == 16) ||
             (opcode == spv::OpTypeVector && llvm::is_contained(halfTypes_, instruction[2])))
      halfTypes_.push_back(instruction[1]);
    else
      computesWithHalves_ |= llvm::is_contained(halfTypes_, instruction[1]);
  }

  /// An interface may list more than an entry point uses. Up to SPIR-V 1.3 it lists only the inputs.
  void writeEntryPoint(Encoded instruction) {
    Words operands(instruction.words.begin() + 1, instruction.words.begin() + instruction.afterText(3));
    operands.insert(operands.end(), inputs_.begin(), inputs_.end());
    append(result_, spv::OpEntryPoint, operands);
  }

  void writeDecoration(Encoded instruction) {
    if (!decorations_.insert(instruction.words).second) return;
    StringRef name = instruction[2] == spv::DecorationLinkageAttributes ? instruction.text(3) : "";
    if (!name.consume_front(usersPrefix)) return copy(instruction);
    Words operands{instruction[1], instruction[2]};
    appendText(operands, name);
    operands.push_back(instruction.words.back());
    append(result_, spv::OpDecorate, operands);
  }

  /// Two debug instructions end in an optional operand, which the translator fills with the wrong kind of id.
  /// Its own reader cannot do without a source's text, so that becomes an empty one.
  void writeExtended(Encoded instruction) {
    Words operands = instruction.words.drop_front();
    if (instruction[3] == debugSet_ && instruction[4] == OpenCLDebugInfo100DebugFunction) operands.resize(14);
    if (instruction[3] == debugSet_ && instruction[4] == OpenCLDebugInfo100DebugSource) {
      operands.resize(5);
      operands.push_back(emptyText_);
    }
    append(result_, spv::OpExtInst, operands);
  }

  void writeString(Encoded instruction) {
    if (debugSet_ && !emptyText_) append(result_, spv::OpString, {emptyText_ = newId(result_), 0});
    copy(instruction);
  }

  void enterBlock(uint32_t label) { block_ = loopBlocks_.lookup(label); }

  void writeLoopMerge() {
    if (block_.role != loop_hints::unrolledHeader && block_.role != loop_hints::rolledHeader) return;
    append(result_, spv::OpLoopMerge,
           {blocksByRole_.at({loop_hints::exit, block_.loop}),
            blocksByRole_.at({loop_hints::latch, block_.loop}),
            block_.role == loop_hints::unrolledHeader ? spv::LoopControlUnrollMask
                                                      : spv::LoopControlDontUnrollMask});
  }

  std::vector<Encoded> instructions_;
  Words result_;
  Words inputs_;
  Words halfTypes_;
  bool declaresHalves_ = false;
  bool computesWithHalves_ = false;
  uint32_t debugSet_ = 0;
  uint32_t emptyText_ = 0;
  llvm::DenseSet<llvm::ArrayRef<uint32_t>> decorations_;
  llvm::DenseMap<uint32_t, LoopBlock> loopBlocks_;
  std::map<std::pair<std::string_view, std::string_view>, uint32_t> blocksByRole_;
  LoopBlock block_;
};

}  // namespace

Words repair(const Words& module) { return Repairer(module).run(); }

}  // namespace oclc::targets::spirv
