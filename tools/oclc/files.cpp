#include "files.hpp"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>
#include <set>

#include "base/failure.hpp"
#include "system/files.hpp"

namespace oclc::tool {
namespace {

namespace fs = std::filesystem;

bool isRegularOrAbsent(fs::file_status status) { return fs::is_regular_file(status) || !fs::exists(status); }

/// One spelling for each regular file, whether or not it exists yet. Empty for anything else.
std::string identity(const std::string& path) {
  std::error_code ignored;
  if (path == "-" || !isRegularOrAbsent(fs::status(path, ignored))) return "";
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

}  // namespace

std::string readFile(const std::string& path, Status onFailure) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer) throw Failure(onFailure, "cannot read '" + path + "': " + buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

std::string readText(const std::string& path, Status onFailure) {
  std::string bytes = readFile(path, onFailure);
  if (bytes.find('\0') != std::string::npos)
    throw Failure(onFailure, "'" + path + "' is UTF-16 or binary; save it as UTF-8");
  llvm::StringRef text = bytes;
  text.consume_front("\xEF\xBB\xBF");
  return text.str();
}

void writeFile(const std::string& path, std::string_view bytes) {
  std::error_code error;
  bool replaceable = path != "-" && isRegularOrAbsent(fs::symlink_status(path, error));
  error = replaceable ? system::replaceFile(path, bytes) : system::writeInto(path, bytes);
  if (error) throw Failure(Status::BadInput, "cannot write '" + path + "': " + error.message());
}

void removeOutput(const std::string& path) {
  std::error_code ignored;
  if (path != "-" && fs::is_regular_file(fs::symlink_status(path, ignored))) fs::remove(path, ignored);
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void createFolder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw Failure(Status::BadInput, "cannot make the folder '" + path + "': " + error.message());
}

void checkNotOverwritten(const std::vector<std::string>& read, const std::vector<std::string>& outputs) {
  for (const std::string& output : outputs) {
    llvm::sys::fs::UniqueID written;
    if (llvm::sys::fs::getUniqueID(output, written)) continue;
    for (const std::string& input : read)
      if (llvm::sys::fs::UniqueID file; !llvm::sys::fs::getUniqueID(input, file) && file == written)
        checkOutputs({input}, {output});
  }
}

void checkOutputs(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs) {
  std::set<std::string> read;
  std::set<std::string> written;
  for (const std::string& input : inputs) read.insert(identity(input));
  for (const std::string& output : outputs) {
    std::string file = identity(output);
    if (file.empty()) continue;
    if (read.count(file)) throw usageError("the output '" + output + "' is also an input");
    if (!written.insert(file).second) throw usageError("'" + output + "' would be written twice");
  }
}

}  // namespace oclc::tool
