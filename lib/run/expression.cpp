#include "run/expression.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>

#include "base/failure.hpp"
#include "bundle/text.hpp"

namespace oclc::run {
namespace {

using llvm::StringRef;

constexpr unsigned deepestNesting = 200;

struct Operator {
  llvm::StringLiteral symbol;
  unsigned precedence;
};

// A symbol comes before those that it starts with.
constexpr Operator operators[] = {{"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5},  {"==", 6},
                                  {"!=", 6}, {"<<", 8}, {">>", 8}, {"<=", 7}, {">=", 7}, {"<", 7},
                                  {">", 7},  {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};

int64_t calculate(StringRef symbol, int64_t left, int64_t right) {
  int64_t result = 0;
  bool overflows = false;
  if (symbol == "/" || symbol == "%") {
    if (right == 0) throw usageError("it divides by zero");
    if (right == -1) return symbol == "/" ? calculate("-", 0, left) : 0;
    return symbol == "/" ? left / right : left % right;
  }
  if (symbol == "<<" || symbol == ">>") {
    if (right < 0 || right > 62) throw usageError("it shifts by " + std::to_string(right));
    return symbol == ">>" ? left >> right : calculate("*", left, int64_t{1} << right);
  }
  if (symbol == "|") return left | right;
  if (symbol == "^") return left ^ right;
  if (symbol == "&") return left & right;
  if (symbol == "+")
    overflows = llvm::AddOverflow(left, right, result);
  else if (symbol == "-")
    overflows = llvm::SubOverflow(left, right, result);
  else if (symbol == "*")
    overflows = llvm::MulOverflow(left, right, result);
  else if (symbol == "||" || symbol == "&&")
    result = symbol == "||" ? left || right : left && right;
  else if (symbol == "==" || symbol == "!=")
    result = (left == right) == (symbol == "==");
  else
    result = left == right ? symbol.size() == 2 : (left < right) == (symbol.front() == '<');
  if (overflows) throw usageError("its value needs more than 64 bits");
  return result;
}

/// Whether an x after an operand starts the next expression, and so may end a name.
enum class Form { Single, Lengths };

class Parser {
 public:
  Parser(StringRef text, const Macros& macros, Form form, unsigned depth = 0)
      : rest_(text), macros_(macros), form_(form), depth_(depth) {}

  std::vector<int64_t> all() {
    std::vector<int64_t> values{conditional()};
    while (form_ == Form::Lengths && take("x")) values.push_back(conditional());
    if (!rest_.ltrim().empty()) throw usageError("'" + rest_.ltrim().str() + "' is not expected");
    return values;
  }

 private:
  bool take(StringRef symbol) {
    rest_ = rest_.ltrim();
    return rest_.consume_front(symbol);
  }

  int64_t conditional() {
    int64_t condition = binary(0);
    if (!take("?")) return condition;
    if (++depth_ > deepestNesting) throw usageError("it is nested too deeply");
    auto branch = [&](bool isTaken) {
      unevaluated_ += !isTaken;
      int64_t value = conditional();
      unevaluated_ -= !isTaken;
      return value;
    };
    int64_t first = branch(condition != 0);
    if (!take(":")) throw usageError("a ':' is missing");
    int64_t second = branch(condition == 0);
    --depth_;
    return condition ? first : second;
  }

  int64_t binary(unsigned above) {
    int64_t left = operand();
    for (;;) {
      rest_ = rest_.ltrim();
      const Operator* next =
          llvm::find_if(operators, [&](auto known) { return bundle::startsWith(rest_, known.symbol); });
      if (next == std::end(operators) || next->precedence <= above) return left;
      take(next->symbol);
      bool isDecided = next->symbol == (left ? "||" : "&&");
      unevaluated_ += isDecided;
      int64_t right = binary(next->precedence);
      unevaluated_ -= isDecided;
      left = unevaluated_ ? 0 : calculate(next->symbol, left, right);
    }
  }

  int64_t operand() {
    if (++depth_ > deepestNesting) throw usageError("it is nested too deeply");
    int64_t value = take("!")   ? !operand()
                    : take("~") ? ~operand()
                    : take("+") ? operand()
                    : take("-") ? calculate("-", 0, operand())
                                : primary();
    --depth_;
    return value;
  }

  int64_t primary() {
    if (take("(")) return closed(conditional());
    if (!rest_.empty() && llvm::isDigit(rest_.front())) {
      int64_t number = 0;
      if (rest_.consumeInteger(form_ == Form::Single && rest_.consume_front_insensitive("0x") ? 16 : 10,
                               number))
        throw usageError("it has a number that is not of 64 bits");
      rest_ = rest_.ltrim("uUlL");
      return number;
    }
    if (rest_.take_while(bundle::isIdentifierCharacter) != "defined") return valueOf(macro());
    take("defined");
    return take("(") ? closed(macro().value.has_value()) : macro().value.has_value();
  }

  int64_t closed(int64_t value) {
    if (!take(")")) throw usageError("a ')' is missing");
    return value;
  }

  /// The longest name that fits.
  const bundle::Define& macro() {
    rest_ = rest_.ltrim();
    StringRef word = rest_.take_while(bundle::isIdentifierCharacter);
    const bundle::Define* found = nullptr;
    for (const bundle::Define& define : macros_) {
      StringRef after = word;
      if (after.consume_front(define.name) &&
          (after.empty() || (form_ == Form::Lengths && after.front() == 'x')) &&
          (!found || define.name.size() >= found->name.size()))
        found = &define;
    }
    if (!found)
      throw usageError(word.empty() ? "a number or a macro is missing"
                                    : "'" + word.str() + "' is no macro of -D or --variant");
    rest_ = rest_.drop_front(found->name.size());
    return *found;
  }

  int64_t valueOf(const bundle::Define& define) const {
    int64_t number = 0;
    if (!define.value || unevaluated_ || !StringRef(*define.value).getAsInteger(0, number)) return number;
    try {
      return Parser(*define.value, macros_, Form::Single, depth_).all().front();
    } catch (const Failure&) {
      throw usageError(define.name + " is '" + *define.value + "', which is no integer");
    }
  }

  StringRef rest_;
  const Macros& macros_;
  Form form_;
  unsigned depth_;
  unsigned unevaluated_ = 0;  ///< How many &&, || and ?: around this place have no use for it.
};

}  // namespace

int64_t evaluate(std::string_view text, const Macros& macros) {
  return Parser(text, macros, Form::Single).all().front();
}

std::vector<int64_t> evaluateLengths(std::string_view text, const Macros& macros) {
  return Parser(text, macros, Form::Lengths).all();
}

}  // namespace oclc::run
