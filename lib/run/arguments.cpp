#include "run/arguments.hpp"

#include <llvm/ADT/StringExtras.h>

#include <cmath>
#include <random>

#include "bundle/build_options.hpp"
#include "inspect/text.hpp"
#include "run/npy.hpp"

namespace oclc::run {
namespace {

using device::Binding;
using llvm::StringRef;

std::string nameOf(const bundle::Kernel& kernel, size_t index) {
  return kernel.arguments[index].name.empty() ? std::to_string(index) : kernel.arguments[index].name;
}

/// Makes the value of one argument from its word.
class Binder {
 public:
  Binder(const bundle::Kernel& kernel, size_t index, StringRef word, const ValueSources& sources)
      : argument_(kernel.arguments[index]),
        index_(index),
        word_(word),
        sources_(sources),
        value_{nameOf(kernel, index), ElementType(argument_)} {
    std::tie(form_, rest_) = word.split(':');
    if (argument_.kind == bundle::ArgumentKind::Pointer && form_.consume_back(">")) takeType();
  }

  Value bind() && {
    using Kind = bundle::ArgumentKind;
    switch (argument_.kind) {
      case Kind::Scalar:
      case Kind::Vector:
      case Kind::Struct: value_.type.isNumeric() ? bindNumbers() : bindStructure(); break;
      case Kind::Pointer:
        argument_.addressSpace == bundle::AddressSpace::Local ? bindLocal() : bindBuffer();
        break;
      case Kind::Image: bindImage(); break;
      case Kind::Sampler: bindSampler(); break;
      default: refuse("oclc run cannot make pipes or queues");
    }
    return std::move(value_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw usageError("'" + word_.str() + "' does not suit the argument '" + inspect::declaration(argument_) +
                     "': " + cause);
  }

  /// As in random<float>.
  void takeType() {
    StringRef name;
    std::tie(form_, name) = form_.split('<');
    value_.type = ElementType(name);
    if (!value_.type.isNumeric()) refuse("'" + name.str() + "' is no scalar or vector type");
  }

  long double number(StringRef text) const {
    if (std::optional<long double> parsed = value_.type.parse(text)) return *parsed;
    std::string cause;
    if (const bundle::Define* macro = bundle::findDefine(sources_.macros, text); macro && macro->value)
      if (std::optional<long double> parsed = value_.type.parse(*macro->value)) return *parsed;
    // Integer arithmetic would take 1/N for 0, which nobody means for a float.
    if (value_.type.isFloating() && text.contains('/'))
      cause = ": an expression has only integers, so it cannot divide here";
    else if (llvm::any_of(sources_.macros,
                          [&](const bundle::Define& macro) { return text.contains(macro.name); })) {
      try {
        if (int64_t result = evaluate(text, sources_.macros); value_.type.holds(result)) return result;
      } catch (const Failure& failure) {
        cause = std::string(": ") + failure.what();
      }
    }
    refuse("'" + text.str() + "' is not a number that fits " + value_.type.name() + cause);
  }

  Size size(StringRef text) const {
    if (text.empty() && sources_.global.empty())
      refuse("it needs a size of its own, for the global size depends on the variant");
    try {
      return text.empty() ? sources_.global : parseSize(text, sources_.macros);
    } catch (const Failure& failure) {
      refuse("'" + text.str() + "' is not a size, such as 1024 or 64x64: " + failure.what());
    }
  }

  Value readArray() const {
    std::string file = sources_.readFile(rest_.str());
    try {
      return readNpy(file);
    } catch (const Failure& failure) {
      refuse(failure.what());
    }
  }

  /// Converts the array's numbers to the argument's type. Memory that is not numbers takes its bytes.
  Size takeArray() {
    Value array = readArray();
    const ElementType& type = value_.type;
    if (type.name() == "void") value_.type = array.type;
    size_t count = array.type.countNumbers(array.bytes);
    bool hasLanesLast = !array.extent.empty() && array.extent.front() == type.lanes();
    if (type.isNumeric() &&
        (count % type.lanes() != 0 || (type.lanes() == 3 && array.extent.size() > 1 && !hasLanesLast)))
      refuse("each element takes " + std::to_string(type.lanes()) + " numbers");
    if (!type.isNumeric() || type.name() == array.type.name())
      value_.bytes = std::move(array.bytes);
    else
      generate(count / type.lanes(), [&](size_t i) {
        long double element = array.type.load(array.bytes, i);
        if (!type.holds(element))
          refuse("its number " + array.type.format(element) + " does not fit " + type.name());
        return element;
      });
    if (type.isNumeric() && type.lanes() > 1 && hasLanesLast) array.extent.erase(array.extent.begin());
    return product(array.extent) == value_.countElements() ? array.extent : Size();
  }

  void generate(size_t elements, const std::function<long double(size_t)>& numberAt) {
    const ElementType& type = value_.type;
    if (elements > maxBufferBytes / type.size())
      refuse("a buffer may have at most " + std::to_string(maxBufferBytes >> 30) + " GiB");
    if (numberAt && !type.isNumeric())
      refuse("its elements are not numbers, so it takes zeros, file:PATH, or a type as in random<float>:N");
    value_.bytes.assign(elements * type.size(), '\0');
    for (size_t i = 0; numberAt && i < elements * type.lanes(); ++i) type.store(value_.bytes, i, numberAt(i));
  }

  void generateRandom(size_t elements, StringRef range) {
    bool floating = value_.type.isFloating();
    auto [lowText, highText] = range.split("..");
    long double low = range.empty() ? 0 : number(lowText);
    long double high = !range.empty() ? number(highText) : floating ? 1 : 99;
    if (!(low <= high) || !std::isfinite(high - low)) refuse("a range is LOW..HIGH");
    // The standard fixes this engine's numbers, but not those of its distributions.
    std::seed_seq seed{sources_.seed, uint64_t(index_)};
    std::mt19937_64 engine(seed);
    generate(elements, [&](size_t) {
      // With float's 24 bits, a float and a double variant start from the same numbers.
      return floating
                 ? low + (high - low) * std::ldexp(static_cast<long double>(engine() >> 40), -24)
                 : low + std::floor((high - low + 1) * std::ldexp(static_cast<long double>(engine()), -64));
    });
  }

  void generateList(StringRef list) {
    llvm::SmallVector<StringRef> texts;
    list.split(texts, ',');
    size_t lanes = value_.type.lanes();
    if (texts.size() % lanes != 0) refuse("each element takes " + std::to_string(lanes) + " numbers");
    generate(texts.size() / lanes, [&](size_t i) { return number(texts[i]); });
  }

  /// Returns the size that the word or its file names, or else the global size.
  Size fillMemory() {
    if (form_ == "file" || form_ == "npy" || form_ == "values") {
      Size extent;
      if (form_ == "file")
        value_.bytes = sources_.readFile(rest_.str());
      else if (form_ == "npy")
        extent = takeArray();
      else
        generateList(rest_);
      if (value_.bytes.empty() || value_.bytes.size() % value_.type.size() != 0)
        refuse("its " + std::to_string(value_.bytes.size()) + " bytes are not one or more elements of " +
               std::to_string(value_.type.size()));
      return extent.empty() && value_.binding == Binding::Image ? sources_.global : extent;
    }
    if (form_ != "zeros" && form_ != "count" && form_ != "random" && form_ != "fill")
      refuse(
          "it takes zeros[:N], count[:N], random[:N[:LOW..HIGH]], fill:[N]:VALUE, values:A,B,..., "
          "file:PATH or npy:PATH");
    auto [sizeText, detail] = rest_.split(':');
    Size extent = size(sizeText);
    if (form_ == "random")
      generateRandom(product(extent), detail);
    else if (form_ == "fill")
      generate(product(extent), [constant = number(detail)](size_t) { return constant; });
    else if (!detail.empty())
      refuse("'" + form_.str() + "' takes only a size");
    else if (form_ == "count")
      generate(product(extent), [](size_t i) { return i; });
    else
      generate(product(extent), nullptr);
    return extent;
  }

  void bindNumbers() {
    if (!word_.contains(',')) return generate(1, [&](size_t) { return number(word_); });
    if (word_.count(',') + 1 != value_.type.lanes())
      refuse("it takes one number" +
             (value_.type.lanes() > 1 ? ", or " + std::to_string(value_.type.lanes()) : ""));
    generateList(word_);
  }

  void bindStructure() {
    if (word_ == "zeros") return generate(1, nullptr);
    if (form_ == "file") value_.bytes = sources_.readFile(rest_.str());
    if (value_.bytes.size() != value_.type.size())
      refuse("it takes zeros, or file:PATH with " + std::to_string(value_.type.size()) + " bytes");
  }

  void bindLocal() {
    if (form_ != "local") refuse("it takes local:N for N elements, or local for one a work-item");
    value_.binding = Binding::Local;
    if (!rest_.empty()) value_.extent = size(rest_);
  }

  void bindBuffer() {
    value_.binding = Binding::Buffer;
    value_.writable = argument_.access != bundle::Access::ReadOnly;
    value_.extent = fillMemory();
  }

  void bindImage() {
    const std::string& type = argument_.baseType;
    if (type != "image1d_t" && type != "image2d_t" && type != "image3d_t")
      refuse("oclc run makes only image1d_t, image2d_t and image3d_t");
    value_.binding = Binding::Image;
    value_.writable = argument_.access != bundle::Access::ReadOnly;
    value_.extent = fillMemory();
    if (value_.extent.size() != size_t(type[5] - '0') ||
        product(value_.extent) != value_.bytes.size() / value_.type.size())
      refuse("it takes a size of " + type.substr(5, 1) + " dimensions, and four floats for each pixel");
  }

  void bindSampler() {
    if (word_ != "nearest" && word_ != "linear") refuse("it takes nearest or linear");
    value_.binding = Binding::Sampler;
    value_.linear = word_ == "linear";
  }

  const bundle::Argument& argument_;
  size_t index_;
  StringRef word_;
  StringRef form_;
  StringRef rest_;
  const ValueSources& sources_;
  Value value_;
};

std::vector<std::optional<StringRef>> assignWords(const bundle::Kernel& kernel,
                                                  const std::vector<std::string>& words) {
  auto fault = [&](const std::string& cause) {
    return usageError(cause + "; the kernel is " + inspect::signature(kernel));
  };
  std::vector<std::optional<StringRef>> assigned(kernel.arguments.size());
  std::vector<StringRef> unnamed;
  for (StringRef word : words) {
    auto [name, text] = word.split('=');
    if (name == word || name.contains(':')) {
      unnamed.push_back(word);
      continue;
    }
    size_t index = 0;
    while (index < assigned.size() && nameOf(kernel, index) != name) ++index;
    if (index == assigned.size()) throw fault("there is no argument '" + name.str() + "'");
    if (assigned[index]) throw fault("the argument '" + name.str() + "' is given twice");
    assigned[index] = text;
  }
  auto next = unnamed.begin();
  for (size_t index = 0; index < assigned.size(); ++index) {
    if (assigned[index]) continue;
    if (next == unnamed.end()) throw fault("the argument '" + nameOf(kernel, index) + "' has no value");
    assigned[index] = *next++;
  }
  if (next != unnamed.end()) throw fault("'" + next->str() + "' is one value too many");
  return assigned;
}

}  // namespace

std::vector<Value> bindArguments(const bundle::Kernel& kernel, const std::vector<std::string>& words,
                                 const ValueSources& sources) {
  std::vector<Value> values;
  for (const std::optional<StringRef>& word : assignWords(kernel, words))
    values.push_back(Binder(kernel, values.size(), *word, sources).bind());
  return values;
}

}  // namespace oclc::run
