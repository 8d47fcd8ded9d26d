#include "thread.hpp"

#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "arithmetic.hpp"

namespace ptx {
namespace {

using Kind = Operand::Kind;

Space spaceOf(const Instruction& instruction) {
  if (instruction.has("global")) return Space::Global;
  if (instruction.has("shared")) return Space::Shared;
  if (instruction.has("const")) return Space::Const;
  return instruction.has("local") || instruction.has("param") ? Space::Local : Space::Generic;
}

/// A call's results, which may be absent, and its arguments.
std::vector<Operand> listAt(const Instruction& call, size_t index) {
  return index < call.operands.size() ? call.operands[index].parts : std::vector<Operand>();
}

}  // namespace

Thread::Thread(Program& program, const Function& kernel, const std::vector<Bytes>& arguments,
               std::map<std::string, uint64_t> specialRegisters)
    : program_(program), specialRegisters_(std::move(specialRegisters)) {
  enter(kernel);
  for (size_t i = 0; i < kernel.parameters.size(); ++i) {
    if (arguments.at(i).size() != kernel.parameters[i].size)
      throw std::runtime_error("a parameter has another size");
    std::copy(arguments[i].begin(), arguments[i].end(), inFrame(frames_.back(), kernel.parameters[i]));
  }
}

const Instruction* Thread::run() {
  constexpr std::string_view shared[] = {"bar", "barrier", "activemask", "shfl", "vote", "redux"};
  while (!frames_.empty()) {
    const Instruction& instruction = frames_.back().function->code.at(frames_.back().next);
    try {
      bool applies = read(instruction.guard);
      if (applies && std::count(std::begin(shared), std::end(shared), instruction.opcode))
        return &instruction;
      pass();
      if (applies) execute(instruction);
    } catch (const std::exception& fault) {
      throw std::runtime_error("line " + std::to_string(instruction.line) + ": " + instruction.opcode + ": " +
                               fault.what());
    }
  }
  return nullptr;
}

std::vector<size_t> Thread::position() const {
  std::vector<size_t> places(frames_.size());
  for (size_t i = 0; i < places.size(); ++i) places[i] = frames_[i].next;
  return places;
}

void Thread::execute(const Instruction& instruction) {
  const std::string& opcode = instruction.opcode;
  const std::vector<Operand>& operands = instruction.operands;
  Frame& frame = frames_.back();
  if (opcode == "membar" || opcode == "fence") return;
  if (opcode == "ret") return leave();
  if (opcode == "exit") return frames_.clear();
  if (opcode == "trap") throw std::runtime_error("the kernel gave up");
  if (opcode == "call") return call(instruction);
  if (opcode == "mov") return move(instruction);
  if (opcode == "ld" || opcode == "ldu" || opcode == "st") return transfer(instruction);
  if (opcode == "atom") return update(instruction);
  if (opcode == "bra" || opcode == "brx") {
    const Operand& label = opcode == "bra" ? operands.at(0) : operands.at(1).parts.at(read(operands[0]));
    frame.next = frame.function->labels.at(label.name);
    return;
  }

  Inputs in{};
  for (size_t i = 1; i < operands.size(); ++i) in.at(i - 1) = read(operands[i]);
  Space space = spaceOf(instruction);
  uint64_t window = space == Space::Global ? 0 : windowOf(space);
  if (opcode == "setp" && operands.size() > 3) throw std::runtime_error("unknown modifier");
  write(operands.at(0), opcode == "cvta"       ? (instruction.has("to") ? in[0] - window : in[0] + window)
                        : opcode == "isspacep" ? in[0] >> 32 == uint64_t(space)
                        : opcode == "selp"     ? (in[2] ? in[0] : in[1])
                        : opcode == "cvt"      ? convert(instruction, in[0])
                        : instruction.types.at(0).kind == 'f'
                            ? computeFloat(opcode, instruction, in)
                            : computeInteger(opcode, instruction, in, carry_));
}

void Thread::enter(const Function& function) {
  constexpr size_t greatestAlignment = 4096;
  size_t base = (local_.size() / greatestAlignment + 1) * greatestAlignment;
  frames_.push_back({&function, base, std::vector(function.registers, uint64_t(-1) / 0xFF * garbage)});
  local_.resize(base + function.frameSize, garbage);
}

void Thread::call(const Instruction& instruction) {
  size_t callee = instruction.operands.at(0).kind == Kind::List;
  const std::string& name = instruction.operands.at(callee).name;
  std::vector<Operand> arguments = listAt(instruction, callee + 1);
  if (name == "vprintf") {
    print(load(Space::Local, read(arguments.at(0)), 8), load(Space::Local, read(arguments.at(1)), 8));
    std::memset(inFrame(frames_.back(), listAt(instruction, 0).at(0)), 0, 4);
    return;
  }
  const Function& function = program_.functions.at(name);
  enter(function);
  for (size_t i = 0; i < function.parameters.size(); ++i)
    std::memcpy(inFrame(frames_.back(), function.parameters[i]), inFrame(frames_.end()[-2], arguments.at(i)),
                std::min(arguments[i].size, function.parameters[i].size));
}

void Thread::leave() {
  Frame left = std::move(frames_.back());
  frames_.pop_back();
  if (frames_.empty()) return;
  const Frame& caller = frames_.back();
  for (const Operand& result : listAt(caller.function->code[caller.next - 1], 0))
    std::memcpy(inFrame(caller, result), inFrame(left, left.function->results.at(0)), result.size);
  local_.resize(caller.base + caller.function->frameSize);
}

/// Also packs several registers into one, and unpacks one into several.
void Thread::move(const Instruction& instruction) {
  const Operand& to = instruction.operands.at(0);
  const Operand& from = instruction.operands.at(1);
  Type part{'b', unsigned(instruction.types.at(0).bits /
                          std::max({to.parts.size(), from.parts.size(), size_t(1)}))};
  uint64_t value = from.parts.empty() ? read(from) : 0;
  for (size_t i = 0; i < from.parts.size(); ++i)
    value |= part.truncated(read(from.parts[i])) << i * part.bits;
  for (size_t i = 0; i < to.parts.size(); ++i) write(to.parts[i], value >> i * part.bits);
  if (to.parts.empty()) write(to, value);
}

void Thread::transfer(const Instruction& instruction) {
  bool stores = instruction.opcode == "st";
  const Operand& values = instruction.operands.at(stores);
  std::vector<Operand> lanes = values.parts.empty() ? std::vector{values} : values.parts;
  Type type = instruction.types.at(0);
  size_t size = type.bits / 8;
  uint8_t* bytes = locate(spaceOf(instruction), read(instruction.operands.at(!stores)), size * lanes.size());
  for (const Operand& lane : lanes) {
    uint64_t value = stores ? read(lane) : 0;
    stores ? std::memcpy(bytes, &value, size) : std::memcpy(&value, bytes, size);
    if (!stores) write(lane, type.extended(value));
    bytes += size;
  }
}

void Thread::update(const Instruction& instruction) {
  const std::vector<Operand>& operands = instruction.operands;
  Type type = instruction.types.at(0);
  uint8_t* bytes = locate(spaceOf(instruction), read(operands.at(1)), type.bits / 8);
  Inputs in{0, read(operands.at(2)), read(operands.back())};
  std::memcpy(in.data(), bytes, type.bits / 8);
  const std::string& operation = instruction.modifiers.end()[instruction.has("noftz") ? -3 : -2];
  // As the hardware does in global memory.
  Instruction flushing = instruction;
  if (type.kind == 'f' && type.bits == 32) flushing.modifiers.emplace_back("ftz");
  uint64_t value = type.kind == 'f' ? computeFloat(operation, flushing, in)
                                    : computeInteger(operation, instruction, in, carry_);
  std::memcpy(bytes, &value, type.bits / 8);
  write(operands[0], in[0]);
}

void Thread::print(uint64_t format, uint64_t arguments) {
  auto textAt = [&](uint64_t address) {
    std::string text;
    while (char c = load(Space::Generic, address++, 1)) text += c;
    return text;
  };
  auto take = [&](size_t size) {
    arguments = (arguments + size - 1) / size * size + size;
    return load(Space::Generic, arguments - size, size);
  };
  std::string text = textAt(format);
  for (size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = text[at] == '%' ? text.find_first_of("%cdiouxXfFeEgGaAsp", at + 1) : at;
    std::string piece = text.substr(at, end + 1 - at);
    if (end == at || text.at(end) == '%') {
      std::putchar(text[at]);
    } else if (text[end] == 's') {
      std::printf(piece.c_str(), textAt(take(8)).c_str());
    } else if (std::strchr("fFeEgGaA", text[end])) {
      double number = 0;
      uint64_t bits = take(8);
      std::memcpy(&number, &bits, sizeof number);
      std::printf(piece.c_str(), number);
    } else {
      std::printf(piece.c_str(), take(piece.find_first_of("lp") == piece.npos ? 4 : 8));
    }
  }
}

uint64_t Thread::read(const Operand& operand) const {
  const Frame& frame = frames_.back();
  if (operand.kind == Kind::Immediate) return operand.value;
  if (operand.kind == Kind::FrameAddress) return frame.base + operand.value + operand.offset;
  if (program_.functions.count(operand.name) != 0) return garbage;  // A block holds it, and nothing calls it.
  if (operand.kind != Kind::Register) return specialRegisters_.at(operand.name);
  uint64_t value = Type{'b', unsigned(operand.size)}.truncated(frame.registers[operand.value]);
  return operand.isNegated ? !value : value + operand.offset;
}

void Thread::write(const Operand& operand, uint64_t value) {
  if (operand.name == "_") return;
  if (operand.kind == Kind::List) {  // The two predicates of comparing pairs of halves.
    write(operand.parts.at(0), value & 1);
    return write(operand.parts.at(1), value >> 16);
  }
  if (operand.kind != Kind::Register) throw std::runtime_error("the destination is no register");
  frames_.back().registers[operand.value] = value;
}

uint8_t* Thread::locate(Space space, uint64_t address, size_t size) {
  if (space == Space::Generic || space == Space::Global) {
    if (space == Space::Generic) space = Space(address >> 32);
    address -= windowOf(space);
  }
  Bytes& memory = space == Space::Local ? local_ : program_.memory[space];
  if (address >= memory.size() || size > memory.size() - address) throw std::runtime_error("out of bounds");
  if (address % size) throw std::runtime_error("misaligned");
  return &memory[address];
}

uint64_t Thread::load(Space space, uint64_t address, size_t size) {
  uint64_t value = 0;
  std::memcpy(&value, locate(space, address, size), size);
  return value;
}

}  // namespace ptx
