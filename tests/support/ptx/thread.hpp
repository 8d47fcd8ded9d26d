#pragma once

#include "program.hpp"

namespace ptx {

/// One work-item. An access that is out of bounds or misaligned is a fault, as on a GPU.
class Thread {
 public:
  /// `specialRegisters` has the values of %tid.x and its kin.
  Thread(Program& program, const Function& kernel, const std::vector<Bytes>& arguments,
         std::map<std::string, uint64_t> specialRegisters);

  /// Runs up to an instruction that involves other threads, and returns it. Null at the kernel's end.
  const Instruction* run();
  /// Goes past that instruction, whose result the caller has written.
  void pass() { ++frames_.back().next; }
  /// The place in each function that is under way, from the kernel inward.
  std::vector<size_t> position() const;

  uint64_t read(const Operand& operand) const;
  void write(const Operand& operand, uint64_t value);

 private:
  struct Frame {
    const Function* function;
    size_t base;  ///< In local memory.
    std::vector<uint64_t> registers;
    size_t next = 0;
  };

  void enter(const Function& function);
  void execute(const Instruction& instruction);
  void call(const Instruction& instruction);
  void leave();
  void move(const Instruction& instruction);
  void transfer(const Instruction& instruction);
  void update(const Instruction& instruction);
  void print(uint64_t format, uint64_t arguments);

  uint8_t* locate(Space space, uint64_t address, size_t size);
  uint64_t load(Space space, uint64_t address, size_t size);
  uint8_t* inFrame(const Frame& frame, const Operand& variable) {
    return &local_.at(frame.base + variable.value);
  }

  Program& program_;
  std::map<std::string, uint64_t> specialRegisters_;
  std::vector<Frame> frames_;
  Bytes local_;
  bool carry_ = false;
};

}  // namespace ptx
