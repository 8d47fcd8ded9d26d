#include <cctype>
#include <cstring>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "program.hpp"

namespace ptx {
namespace {

struct Token {
  std::string text;
  unsigned line;
};

std::vector<Token> tokenize(const std::string& text) {
  auto isWordPart = [](unsigned char c) { return std::isalnum(c) || std::strchr("_$%.", c); };
  std::vector<Token> tokens;
  std::istringstream lines(text);
  unsigned number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    line = line.substr(0, line.find("//"));
    size_t first = tokens.size();
    for (auto at = line.begin(); at != line.end();) {
      auto end = isWordPart(*at) ? std::find_if_not(at, line.end(), isWordPart) : at + 1;
      if (!std::isspace(static_cast<unsigned char>(*at))) tokens.push_back({{at, end}, number});
      at = end;
    }
    // These end with their line, and say nothing about what the code does.
    for (const char* directive : {".version", ".target", ".address_size", ".file", ".loc", ".pragma"})
      if (tokens.size() > first && tokens[first].text == directive) tokens.resize(first);
  }
  return tokens;
}

std::optional<Type> typeNamed(const std::string& name) {
  if (name == "pred") return Type{'p', 1};
  if (name == "f16x2") return Type{'f', 32, true};
  if (name.size() < 2 || !std::strchr("busf", name[0]) ||
      name.find_first_not_of("0123456789", 1) != name.npos)
    return std::nullopt;
  return Type{name[0], unsigned(std::stoul(name.substr(1)))};
}

class Parser {
 public:
  explicit Parser(const std::string& text) : tokens_(tokenize(text)) {}

  Program run() {
    while (at_ < tokens_.size()) {
      std::string word = next();
      if (word == ".entry" || word == ".func") {
        parseFunction();
      } else if (word == ".section") {
        while (next() != "}") continue;
      } else if (!parseVariable(word) && word != ".visible" && word != ".extern" && word != ".weak") {
        fail("cannot read '" + word + "'");
      }
    }
    return std::move(program_);
  }

 private:
  struct Declaration {
    std::string name;
    Type type;
    size_t alignment = 0;
    size_t size = 0;
  };

  [[noreturn]] void fail(const std::string& fault) const {
    throw std::runtime_error("line " + std::to_string(tokens_.at(at_ - 1).line) + ": " + fault);
  }

  const std::string& peek() const { return tokens_.at(at_).text; }
  const std::string& next() { return tokens_.at(at_++).text; }
  bool accept(const char* text) { return peek() == text && ++at_; }

  void expect(const char* text) {
    if (next() != text) fail(std::string("expected '") + text + "'");
  }

  Declaration parseDeclaration() {
    Declaration declared;
    bool describesPointee = false;
    while (peek()[0] == '.') {
      std::string word = next().substr(1);
      describesPointee |= word == "ptr";
      size_t alignment = word == "align" ? std::stoul(next()) : 0;
      if (alignment && !describesPointee) declared.alignment = alignment;
      declared.type = typeNamed(word).value_or(declared.type);
    }
    declared.name = next();
    declared.size = (declared.type.bits + 7) / 8;
    declared.alignment = std::max({declared.alignment, declared.size, size_t(1)});
    if (accept("[")) {
      declared.size *= std::stoul(next());
      expect("]");
    }
    return declared;
  }

  /// At an odd multiple of the alignment where that is free, so that code cannot count on a greater one.
  static size_t place(size_t end, size_t alignment) {
    size_t start = (end + alignment - 1) / alignment;
    return (start ? start | 1 : 0) * alignment;
  }

  Operand declareInFrame(Function& function) {
    Declaration declared = parseDeclaration();
    size_t start = place(function.frameSize, declared.alignment);
    function.frameSize = start + declared.size;
    return scopes_.back()[declared.name] = {Operand::Kind::FrameAddress, start, 0, declared.size};
  }

  bool parseVariable(const std::string& word) {
    Space space = word == ".global" ? Space::Global : word == ".const" ? Space::Const : Space::Shared;
    if (space == Space::Shared && word != ".shared") return false;
    Declaration declared = parseDeclaration();
    Bytes& memory = program_.memory[space];
    size_t at = place(memory.size(), declared.alignment);
    memory.resize(at + declared.size, space == Space::Shared ? garbage : 0);
    scopes_.back()[declared.name] = {Operand::Kind::Immediate,
                                     space == Space::Global ? windowOf(space) + at : at};
    spaces_[declared.name] = space;
    if (accept("=")) {
      Operand values = parseOperand();
      for (const Operand& value : values.parts.empty() ? std::vector{values} : values.parts)
        for (unsigned bit = 0; bit < declared.type.bits; bit += 8) memory.at(at++) = value.value >> bit;
    }
    expect(";");
    return true;
  }

  void declareRegisters(Function& function) {
    Declaration declared = parseDeclaration();
    auto declare = [&](const std::string& name) {
      scopes_.back()[name] = {Operand::Kind::Register, function.registers++, 0, declared.type.bits};
    };
    if (accept("<")) {
      for (size_t i = std::stoul(next()); i-- > 0;) declare(declared.name + std::to_string(i));
      expect(">");
    } else {
      for (declare(declared.name); accept(",");) declare(next());
    }
    expect(";");
  }

  void parseFunction() {
    Function function;
    scopes_.emplace_back();
    auto parseParameters = [&](std::vector<Operand>& list) {
      if (!accept("(")) return;
      for (; !accept(")"); accept(",")) list.push_back(declareInFrame(function));
    };
    parseParameters(function.results);
    std::string name = next();
    parseParameters(function.parameters);
    while (peek() != "{" && peek() != ";") {
      if (next() != ".reqntid") continue;
      do function.requiredSize.push_back(std::stoul(next()));
      while (accept(","));
    }
    if (!accept(";")) {
      size_t depth = scopes_.size();
      do parseStatement(function);
      while (scopes_.size() > depth);
      program_.functions[name] = std::move(function);
    }
    scopes_.pop_back();
  }

  void parseStatement(Function& function) {
    if (accept("{")) {
      scopes_.emplace_back();
    } else if (accept("}")) {
      scopes_.pop_back();
    } else if (accept(".reg")) {
      declareRegisters(function);
    } else if (accept(".local") || accept(".param")) {
      declareInFrame(function);
      expect(";");
    } else if (peek()[0] == '.') {
      if (!parseVariable(next())) fail("cannot read this directive");
    } else if (tokens_.at(at_ + 1).text == ":") {
      parseLabel(function);
    } else {
      function.code.push_back(parseInstruction());
    }
  }

  void parseLabel(Function& function) {
    std::string name = next();
    expect(":");
    if (accept(".branchtargets"))
      scopes_.back()[name] = parseList(";");
    else
      function.labels[name] = function.code.size();
  }

  Instruction parseInstruction() {
    Instruction instruction{tokens_[at_].line};
    if (accept("@")) instruction.guard = parseOperand();
    std::istringstream words(next());
    std::getline(words, instruction.opcode, '.');
    for (std::string word; std::getline(words, word, '.');) {
      if (std::optional<Type> type = typeNamed(word)) instruction.types.push_back(*type);
      instruction.modifiers.push_back(word);
    }
    instruction.operands = parseList(";").parts;
    return instruction;
  }

  Operand parseList(const char* end) {
    Operand list{Operand::Kind::List};
    for (; !accept(end); accept(",")) list.parts.push_back(parseOperand());
    return list;
  }

  Operand parseOperand() {
    if (accept("{")) return parseList("}");
    if (accept("(")) return parseList(")");
    if (accept("[")) return parseList("]").parts.at(0);
    bool isNegated = accept("!");
    Operand operand = parseTerm();
    operand.isNegated = isNegated;
    if (accept("|")) return {Operand::Kind::List, 0, 0, 0, false, "", {operand, parseTerm()}};
    if (accept("+"))
      (operand.kind == Operand::Kind::Immediate ? operand.value : operand.offset) += parseTerm().value;
    return operand;
  }

  Operand parseTerm() {
    if (accept("-")) return {Operand::Kind::Immediate, -parseTerm().value};
    std::string word = next();
    if (word == "generic" && accept("(")) {
      uint64_t window = windowOf(spaces_.at(peek()));
      return {Operand::Kind::Immediate, parseList(")").parts.at(0).value | window};
    }
    if (std::isdigit(static_cast<unsigned char>(word[0]))) {
      bool isFloat = word.size() > 2 && word[0] == '0' && std::strchr("fFdD", word[1]);
      return {Operand::Kind::Immediate,
              isFloat ? std::stoull(word.substr(2), nullptr, 16) : std::stoull(word, nullptr, 0)};
    }
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope)
      if (auto found = scope->find(word); found != scope->end()) return found->second;
    return {Operand::Kind::Name, 0, 0, 0, false, word};
  }

  std::vector<Token> tokens_;
  size_t at_ = 0;
  Program program_;
  std::vector<std::map<std::string, Operand>> scopes_{1};
  std::map<std::string, Space> spaces_;
};

}  // namespace

Program parse(const std::string& text) { return Parser(text).run(); }

}  // namespace ptx
