#include "disk.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "base/failure.hpp"

namespace oclc::embed {
namespace {

namespace fs = std::filesystem;

/// A stream may fail without setting errno.
std::error_code lastError() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

void check(std::error_code error, const std::string& action, const std::string& path) {
  if (error) throw Failure(Status::BadInput, "cannot " + action + " '" + path + "': " + error.message());
}

std::string readFile(const std::string& path) {
  std::error_code error;
  uintmax_t size = fs::file_size(fs::u8path(path), error);
  check(error, "read", path);
  std::string bytes(static_cast<size_t>(size), '\0');
  std::ifstream file(fs::u8path(path), std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) check(lastError(), "read", path);
  return bytes;
}

/// A build tool would take a file that is half written for a new one.
void replaceFile(const std::string& path, std::string_view bytes) {
  fs::path temporary = fs::u8path(path + ".tmp");
  std::ofstream file(temporary, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) check(lastError(), "write", path);
  std::error_code error;
  fs::rename(temporary, fs::u8path(path), error);
  check(error, "write", path);
}

void createFolder(const std::string& path) {
  std::error_code error;
  fs::create_directories(fs::u8path(path), error);
  check(error, "make the folder", path);
}

}  // namespace

Disk standardDisk() { return {readFile, replaceFile, createFolder}; }

}  // namespace oclc::embed
