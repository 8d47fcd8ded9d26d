#include "frontend/includes/expander.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MD5.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <filesystem>

#include "bundle/text.hpp"
#include "frontend/includes/macro_history.hpp"
#include "frontend/invocation/clang.hpp"

namespace oclc::frontend {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

constexpr size_t maxTextMib = 256;
// Headers that include each other under conditions need a copy for each way to reach them.
constexpr size_t maxExtraCopies = 10000;

/// #include_next and __has_include_next start after the folder that held their own file.
enum class Search { FromStart, AfterIncluder };

Search searchOf(StringRef keyword) {
  return keyword.consume_back("_next") ? Search::AfterIncluder : Search::FromStart;
}

constexpr const char* fileTests[] = {"__has_include", "__has_include_next"};

std::string stringLiteral(StringRef text) {
  std::string literal = "\"";
  for (char c : text)
    literal += c == '"' || c == '\\' || c == '?' ? std::string{'\\', c}
                                                 : std::string(1, c == '\n' || c == '\r' ? ' ' : c);
  return literal + "\"";
}

/// A file's text with no byte order mark, with plain line ends, and ending in one.
struct File {
  File(std::string path, StringRef bytes) : path(std::move(path)) {
    for (size_t at = bundle::startsWith(bytes, "\xEF\xBB\xBF") ? 3 : 0; at < bytes.size(); ++at) {
      if (bytes.substr(at, 2) == "\r\n") continue;
      if (text.empty() || text.back() == '\n') lines.push_back({text.size(), at});
      text += bytes[at] == '\r' ? '\n' : bytes[at];
    }
    while (StringRef(text).take_back() != "\n" || StringRef(text).take_back(2) == "\\\n") text += '\n';
    contents = scan(text);
  }

  size_t lineIndex(size_t offset) const {
    return llvm::partition_point(lines, [&](const Line& line) { return line.start <= offset; }) -
           lines.begin() - 1;
  }

  /// The offset that Clang knows this place by.
  size_t savedOffset(size_t offset) const {
    const Line& line = lines[lineIndex(offset)];
    return line.savedStart + offset - line.start;
  }

  struct Line {
    size_t start;
    size_t savedStart;
  };
  std::string path;
  std::string text;
  std::vector<Line> lines;
  Scan contents;
  std::set<unsigned> inlinedIn;  ///< The deciding branch of each copy so far.
  std::string lineName;          ///< As #line shows it, with its quotes.
  std::string onceMacro;
  bool isOpen = false;
};

/// The walk through one inclusion of a file.
struct Visit {
  File& file;
  const Inclusion* seen;  ///< Null where this build did not read it.
  std::string name;       ///< As #line shows it, with its quotes.
  long lineShift = 0;     ///< From the file's own #line directives.
  size_t copied = 0;

  bool taken(const Directive& directive) const {
    size_t at = file.savedOffset(directive.begin);
    return seen &&
           llvm::none_of(seen->skipped, [&](auto range) { return range.first < at && at < range.second; });
  }
};

class IncludeExpander {
 public:
  explicit IncludeExpander(const Request& request) : request_(request), text_(result_.source.text) {
    for (const bundle::Define& define : allDefines(request.job)) {
      std::string text =
          "#define " + define.name + define.parameters + " " + define.value.value_or("") + "\n";
      if (define.value) history_.add(scan(text).directives.front(), text, {}, true);
    }
  }

  ExpandedSource run(const Observations& seen) {
    for (const auto& root : seen.roots) include(*open(root->path, root.get()), root.get());
    result_.hash = hasher_.final().low();
    return std::move(result_);
  }

 private:
  File* open(const std::string& path, const Inclusion* seen) {
    auto status = request_.files.status(path);
    bool hasText = seen && seen->entered;
    if (!hasText && (!status || !status->isRegularFile())) return nullptr;
    std::unique_ptr<File>& file = files_[status ? status->getUniqueID() : llvm::sys::fs::UniqueID()];
    if (file) return file.get();
    if (hasText) {
      file = std::make_unique<File>(path, seen->text);
    } else if (auto buffer = request_.files.getBufferForFile(path)) {
      file = std::make_unique<File>(path, (*buffer)->getBuffer());
      result_.dependencies.push_back(llvm::sys::path::remove_leading_dotslash(path).str());
    } else {
      return nullptr;
    }
    hasher_.update(file->text);
    llvm::append_range(result_.identifiers, file->contents.identifiers);
    if (file->contents.hasPragmaOnce) file->onceMacro = "__oclc_once_" + std::to_string(++onceMacros_);
    return file.get();
  }

  /// `header` is "name" or <name>.
  File* find(StringRef header, const File& includer, Search search) {
    if (header.size() < 3 || (header.front() != '"' && header.front() != '<')) return nullptr;
    std::vector<std::string> folders = request_.job.options.includeDirectories;
    folders.emplace_back(clangHeaders());
    auto lengthHeld = [&](StringRef folder) {
      return bundle::startsWith(includer.path, folder.rtrim('/').str() + "/") ? folder.size() : 0;
    };
    auto own = std::max_element(folders.begin(), folders.end(),
                                [&](StringRef a, StringRef b) { return lengthHeld(a) < lengthHeld(b); });
    if (search == Search::AfterIncluder && lengthHeld(*own))
      folders.erase(folders.begin(), own + 1);
    else if (header.front() == '"')
      folders.insert(folders.begin(), fs::path(includer.path).parent_path());
    for (const std::string& folder : folders)
      if (File* file = open(fs::path(folder) / header.drop_front().drop_back().str(), nullptr)) return file;
    return nullptr;
  }

  /// Relative to the source's folder, so that the text is the same wherever the project lies.
  std::string nameOf(const File& file) {
    std::string name = fs::absolute(file.path).lexically_normal().lexically_relative(
        fs::absolute(request_.input.path).lexically_normal().parent_path());
    for (const auto& [from, to] : request_.job.options.prefixMap)
      if (llvm::SmallString<128> mapped(file.path); llvm::sys::path::replace_path_prefix(mapped, from, to))
        name = mapped.str();
    result_.source.files.emplace(name, file.path);
    return stringLiteral(name);
  }

  void copyUpTo(Visit& visit, size_t offset) {
    text_.append(visit.file.text, visit.copied, offset - visit.copied);
    visit.copied = offset;
  }

  /// A driver skips a #line in a branch not taken, so one follows each branch that had text expanded.
  void resumeAfter(Visit& visit, const Directive& directive) {
    visit.copied = directive.end;
    if (directive.end < visit.file.text.size())
      text_ += "#line " + std::to_string(long(visit.file.lineIndex(directive.end)) + 1 + visit.lineShift) +
               " " + visit.name + "\n";
  }

  /// Beyond a limit each file is still walked once, for its identifiers.
  bool admitsCopy(const File& file, const Inclusion* seen) {
    extraCopies_ += !seen;
    bool isTooLong = text_.size() > maxTextMib << 20;
    if (!isTooLong && extraCopies_ <= maxExtraCopies) return true;
    std::string limit = isTooLong ? std::to_string(maxTextMib) + " MiB"
                                  : std::to_string(maxExtraCopies) + " repeated copies of headers";
    if (!std::exchange(isCutShort_, true))
      result_.refusals
          .emplace_back(
              Diagnostic{Severity::Error,
                         {file.path},
                         "with the includes of every branch, the source exceeds the limit of " + limit,
                         "source-too-large"})
          .note("include the common headers outside any condition, or leave out the target 'source'");
    return false;
  }

  /// Whether every build that comes this far has read an earlier copy.
  bool hasBeenRead(const File& file) const {
    return file.inlinedIn.count(unconditional) ||
           llvm::any_of(scope_, [&](const Branch& open) { return file.inlinedIn.count(open.id); });
  }

  void include(File& file, const Inclusion* seen) {
    const std::string& guard = file.contents.guard;
    bool isReadOnce = file.contents.hasPragmaOnce || (!guard.empty() && !undefined_.count(guard));
    if (!seen && isReadOnce && hasBeenRead(file)) return;
    if (!seen && file.isOpen) {
      text_ += "#error " + stringLiteral("oclc did not inline this recursive include") + "\n";
      return;
    }
    if (!file.inlinedIn.empty() && !admitsCopy(file, seen)) return;
    // Another file may have had the same guard, and then this one's text is not certain to be read.
    bool guardIsOwn = !guard.empty() && (!file.inlinedIn.empty() || !history_.knows(guard));
    if (file.inlinedIn.empty()) file.lineName = nameOf(file);
    file.inlinedIn.insert(decidingBranch(scope_));
    bool wasOpen = std::exchange(file.isOpen, true);
    if (!file.onceMacro.empty()) text_ += "#ifndef " + file.onceMacro + "\n#define " + file.onceMacro + "\n";
    walk({file, seen, file.lineName}, guardIsOwn && isReadOnce);
    if (!file.onceMacro.empty()) text_ += "#endif\n";
    file.isOpen = wasOpen;
  }

  void walk(Visit visit, bool guardHolds) {
    text_ += "#line 1 " + visit.name + "\n";
    std::vector<size_t> includesAtIf;
    for (const Directive& directive : visit.file.contents.directives) {
      StringRef name = directive.name;
      if (name == "include" || name == "include_next" || name == "import") {
        replaceInclude(visit, directive);
      } else if (name == "define" || name == "undef") {
        history_.add(directive, visit.file.text.substr(directive.begin, directive.end - directive.begin),
                     scope_, visit.taken(directive));
        if (name == "undef" && !directive.operands.empty())
          undefined_.insert(directive.operands.front().spelling);
      } else if (name == "pragma" && directive.operands.size() == 1 &&
                 directive.operands.front().spelling == "once") {
        copyUpTo(visit, directive.begin);
        visit.copied = directive.end - 1;
      } else if (name == "embed") {
        refuse(visit, directive, "cannot hold the file of an #embed; include its bytes as text");
      } else if (name == "line" && visit.taken(directive)) {
        obeyLine(visit, directive);
      } else if (bundle::startsWith(name, "if")) {
        includesAtIf.push_back(includes_);
        scope_.push_back({0, {}, guardHolds && includesAtIf.size() == 1});
        enterBranch(visit, directive);
      } else if (!includesAtIf.empty() && (bundle::startsWith(name, "el") || name == "endif")) {
        enterBranch(visit, directive);
        copyUpTo(visit, directive.end);
        if (includes_ != includesAtIf.back()) resumeAfter(visit, directive);
        if (name == "endif") includesAtIf.pop_back(), scope_.pop_back();
      }
    }
    copyUpTo(visit, visit.file.text.size());
    scope_.resize(scope_.size() - includesAtIf.size());
  }

  static void obeyLine(Visit& visit, const Directive& directive) {
    long line = 0;
    if (directive.operands.empty() || StringRef(directive.operands[0].spelling).getAsInteger(10, line))
      return;
    visit.lineShift = line - long(visit.file.lineIndex(directive.end - 1)) - 2;
    if (directive.operands.size() > 1 && directive.operands[1].spelling.front() == '"')
      visit.name = directive.operands[1].spelling;
  }

  /// Also answers each __has_include, for a driver has none of the files.
  void enterBranch(Visit& visit, const Directive& directive) {
    scope_.back().id = ++branches_;
    const auto& tokens = directive.operands;
    if (directive.name == "if" || directive.name == "elif") refuseHiddenHasInclude(visit, directive);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      if (token->isIdentifier && token->spelling != "defined" && !scope_.back().isGuard)
        scope_.back().tested.push_back(token->spelling);
      bool asks = llvm::is_contained(fileTests, token->spelling) && token + 1 != tokens.end() &&
                  token[1].spelling == "(";
      auto close =
          asks ? std::find_if(token, tokens.end(), [](auto& t) { return t.spelling == ")"; }) : token;
      if (close == tokens.end() || close - token < 3) continue;
      copyUpTo(visit, token->begin);
      text_ += find(headerName(visit, {token + 2, close}), visit.file, searchOf(token->spelling)) ? "1" : "0";
      visit.copied = close->end;
      token = close;
    }
  }

  void refuseHiddenHasInclude(const Visit& visit, const Directive& directive) {
    for (const DirectiveToken& token : directive.operands)
      for (const char* test : fileTests)
        if (history_.mentions(token.spelling, test))
          refuse(visit, directive,
                 std::string("cannot answer the ") + test + " in the macro '" + token.spelling +
                     "'; write it in the condition itself");
  }

  void refuse(const Visit& visit, const Directive& directive, const std::string& fault) {
    if (!visit.taken(directive)) return;
    Location place{visit.file.path, unsigned(visit.file.lineIndex(directive.begin)) + 1};
    result_.refusals.push_back({Severity::Error, place, "self-contained source " + fault, "unsupported"});
  }

  /// Spells out a header's name, and fixes the macros that compute it.
  std::string headerName(const Visit& visit, const std::vector<DirectiveToken>& tokens,
                         bool isNeeded = true) {
    std::string written =
        visit.file.text.substr(tokens.front().begin, tokens.back().end - tokens.front().begin);
    if (!tokens.front().isIdentifier) return written;
    std::set<std::string> macros = history_.influences(tokens, scope_);
    result_.fixedMacros.insert(macros.begin(), macros.end());
    if (!isNeeded) return written;
    Job job = request_.job;
    job.options.forcedIncludes.clear();
    Input probe{"-", history_.definitionsIn(scope_, macros) + written + "\n"};
    std::string expanded = expansion({job, probe, request_.dialect, request_.files});
    return expanded.empty() ? written : expanded;
  }

  void replaceInclude(Visit& visit, const Directive& directive) {
    if (directive.operands.empty()) return;
    const Inclusion* child = nullptr;
    if (visit.seen) {
      auto next = visit.seen->children.lower_bound(visit.file.savedOffset(directive.begin));
      if (next != visit.seen->children.end() && next->first <= visit.file.savedOffset(directive.end - 1))
        child = next->second.get();
    }
    std::string header = headerName(visit, directive.operands, child == nullptr);
    File* file = child ? open(child->path, child) : find(header, visit.file, searchOf(directive.name));

    copyUpTo(visit, directive.begin);
    ++includes_;
    if (file)
      include(*file, child && child->entered ? child : nullptr);
    else
      text_ += "#error " +
               stringLiteral(StringRef(header).trim("\"<>").str() +
                             " was not found when oclc inlined the includes") +
               "\n";
    if (text_.back() != '\n') text_ += '\n';
    resumeAfter(visit, directive);
  }

  const Request& request_;
  ExpandedSource result_;
  std::string& text_;
  llvm::MD5 hasher_;
  std::map<llvm::sys::fs::UniqueID, std::unique_ptr<File>> files_;
  MacroHistory history_;
  std::set<std::string> undefined_;
  Scope scope_;
  unsigned branches_ = 0;
  unsigned onceMacros_ = 0;
  size_t includes_ = 0;
  size_t extraCopies_ = 0;
  bool isCutShort_ = false;
};

}  // namespace

ExpandedSource expandIncludes(const Request& request, const Observations& seen) {
  return IncludeExpander(request).run(seen);
}

}  // namespace oclc::frontend
