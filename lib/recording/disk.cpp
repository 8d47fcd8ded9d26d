#include "recording/disk.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>

#include "base/failure.hpp"
#include "bundle/text.hpp"

namespace oclc::recording {

namespace fs = std::filesystem;

std::string readFile(const std::string& path) {
  std::error_code error;
  uintmax_t size = fs::file_size(path, error);
  if (error) throw Failure(Status::BadInput, "cannot read '" + path + "': " + error.message());
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
    throw Failure(Status::BadInput, "cannot read '" + path + "': " + std::strerror(errno));
  return bytes;
}

bool keepFile(const std::string& path, std::string_view bytes) {
  if (isFile(path) && readFile(path) == bytes) return false;
  const fs::path folder = fs::path(path).parent_path();
  std::random_device random;
  const fs::path temporary = folder / ("." + bundle::hex(uint64_t{random()} << 32 | random()) + ".tmp");
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error && !std::ofstream(temporary, std::ios::binary).write(bytes.data(), bytes.size()).flush())
    error.assign(errno, std::generic_category());
  if (!error) fs::rename(temporary, path, error);
  if (!error) return true;
  std::error_code ignored;
  fs::remove(temporary, ignored);
  throw Failure(Status::BadInput, "cannot write '" + path + "': " + error.message());
}

std::vector<std::string> namesIn(const std::string& folder, std::string_view prefix) {
  std::vector<std::string> names;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
    if (std::string name = entry.path().filename(); name[0] != '.' && bundle::startsWith(name, prefix))
      names.push_back(std::move(name));
  if (error && error != std::errc::no_such_file_or_directory)
    throw Failure(Status::BadInput, "cannot list '" + folder + "': " + error.message());
  std::sort(names.begin(), names.end());
  return names;
}

bool isFile(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

}  // namespace oclc::recording
