#include "arguments.hpp"

#include <llvm/Config/llvm-config.h>
#include <llvm/Option/Arg.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Option/OptTable.h>

#include <algorithm>

#include "base/failure.hpp"
#include "files.hpp"
#include "job/command.hpp"

namespace oclc::tool {
namespace {

using namespace llvm::opt;

enum OptionId : unsigned {
  OPT_INVALID,
#define OPTION(prefix, name, id, ...) OPT_##id,
#include "options.inc"
#undef OPTION
};

#if LLVM_VERSION_MAJOR < 16
#define PREFIX(name, value) const char* const name[] = value;
#include "options.inc"
#undef PREFIX
const OptTable::Info infos[] = {
#define OPTION(prefix, name, id, kind, group, alias, aliasArguments, flags, parameter, help, meta, values) \
  {prefix,    name,  help,        meta,        OPT_##id,       Option::kind##Class,                        \
   parameter, flags, OPT_##group, OPT_##alias, aliasArguments, values},
#include "options.inc"
#undef OPTION
};
struct Table : OptTable {
  Table() : OptTable(infos) {}
};
#else
#if LLVM_VERSION_MAJOR < 20
#define PREFIX(name, value)                          \
  constexpr llvm::StringLiteral name##All[] = value; \
  constexpr llvm::ArrayRef<llvm::StringLiteral> name(name##All, std::size(name##All) - 1);
#include "options.inc"
#undef PREFIX
#define OCLC_STRING_TABLES
#else
#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE
#define OCLC_STRING_TABLES OptionStrTable, OptionPrefixesTable,
#endif
constexpr OptTable::Info infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};
struct Table : GenericOptTable {
  Table() : GenericOptTable(OCLC_STRING_TABLES infos) {}
};
#endif

const OptTable& table() {
  static const Table instance;
  return instance;
}

std::string nameOf(const Option& option) { return std::string(option.getPrefixedName()); }

void expandResponseFiles(std::vector<std::string>& words) {
  constexpr unsigned maxResponseFiles = 1000;
  unsigned expanded = 0;
  for (size_t i = 0; i < words.size() && words[i] != "--";) {
    if (words[i].size() < 2 || words[i].front() != '@') {
      ++i;
      continue;
    }
    std::string path = words[i].substr(1);
    if (++expanded > maxResponseFiles)
      throw usageError("'" + path + "' includes itself, or 1000 response files do");
    auto inner = splitCommand(readText(path, Status::BadCommand));
    if (!inner) throw usageError("'" + path + "' ends inside a quotation");
    words.insert(words.erase(words.begin() + i), inner->begin(), inner->end());
  }
}

bool isNegativeNumber(std::string_view word) { return word.find_first_of("0123456789.") == 1; }

Failure unknownOption(const std::string& word, CommandFlag command) {
  std::string nearest;
  unsigned distance = table().findNearest(word, nearest, command);
  bool close = distance <= std::max<size_t>(2, word.size() / 4);
  return usageError("unknown option '" + word + "'" + (close ? "; did you mean '" + nearest + "'?" : ""));
}

}  // namespace

Arguments::Arguments(CommandFlag command, std::vector<std::string> words) : words_(words) {
  expandResponseFiles(words);
  std::vector<const char*> pointers;
  pointers.reserve(words.size());
  for (const std::string& word : words) pointers.push_back(word.c_str());
  unsigned missingIndex = 0;
  unsigned missingCount = 0;
  InputArgList list = table().ParseArgs(pointers, missingIndex, missingCount, command);
  if (missingCount)
    throw usageError("'" + words[missingIndex] + "' needs " + (missingCount == 1 ? "a value" : "two values"));

  for (const Arg* argument : list) {
    const Option& option = argument->getOption();
    bool isUnknown = option.matches(OPT_UNKNOWN);
    if (isUnknown && (command != Run || !isNegativeNumber(argument->getValue())))
      throw unknownOption(argument->getValue(), command);
    if (isUnknown || option.matches(OPT_INPUT) || option.matches(OPT_rest)) {
      for (const char* word : argument->getValues())
        all_.push_back({Opt::INPUT, option.matches(OPT_rest) ? "--" : "", word});
      continue;
    }
    auto valueAt = [&](unsigned place) {
      return place < argument->getNumValues() ? argument->getValue(place) : "";
    };
    all_.push_back({Opt(option.getID()), nameOf(option), valueAt(0), valueAt(1)});
  }
}

const Argument* Arguments::last(Opt option) const {
  auto found =
      std::find_if(all_.rbegin(), all_.rend(), [&](const Argument& a) { return a.option == option; });
  return found == all_.rend() ? nullptr : &*found;
}

std::optional<std::string> Arguments::value(Opt option) const {
  const Argument* argument = last(option);
  return argument ? std::optional(argument->value) : std::nullopt;
}

std::vector<std::string> Arguments::values(Opt option) const {
  std::vector<std::string> result;
  for (const Argument& argument : all_)
    if (argument.option == option) result.push_back(argument.value);
  return result;
}

std::optional<unsigned> Arguments::positiveNumber(Opt option) const {
  const Argument* argument = last(option);
  if (!argument) return std::nullopt;
  unsigned number = 0;
  if (llvm::StringRef(argument->value).getAsInteger(10, number) || number == 0)
    throw usageError("'" + argument->name + "' needs a whole number above 0, not '" + argument->value + "'");
  return number;
}

Arguments Arguments::with(const Arguments& more) const {
  Arguments joined = *this;
  joined.all_.insert(joined.all_.end(), more.all_.begin(), more.all_.end());
  return joined;
}

std::vector<OptionHelp> describeOptions(CommandFlag command) {
  std::vector<OptionHelp> result;
  for (const OptTable::Info& info : infos) {
    if (!(info.Flags & command) || !info.HelpText) continue;
    std::string name = nameOf(table().getOption(info.ID));
    std::string value = info.MetaVar && *info.MetaVar
                            ? std::string(info.Kind == Option::JoinedClass ? "" : " ") + info.MetaVar
                            : "";
    result.push_back({table().getOptionHelpText(info.GroupID), name, name + value, info.HelpText});
  }
  std::stable_sort(result.begin(), result.end(), [](auto& a, auto& b) { return a.section < b.section; });
  return result;
}

}  // namespace oclc::tool
