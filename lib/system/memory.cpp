#include "system/memory.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace oclc::system {

size_t residentBytes(pid_t process) {
  std::string folder = "/proc/" + std::to_string(process);
  size_t total = 0;
  size_t pages = 0;
  std::ifstream(folder + "/statm") >> total >> pages;
  size_t bytes = pages * sysconf(_SC_PAGESIZE);
  std::error_code error;
  for (std::filesystem::directory_iterator task(folder + "/task", error), end; !error && task != end;
       task.increment(error)) {
    std::ifstream children(task->path() / "children");
    for (pid_t child = 0; children >> child;) bytes += residentBytes(child);
  }
  return bytes;
}

size_t allocatedBytes() {
  size_t total = 0;
  size_t resident = 0;
  size_t ofFiles = 0;
  std::ifstream("/proc/self/statm") >> total >> resident >> ofFiles;
  return (resident - ofFiles) * sysconf(_SC_PAGESIZE);
}

}  // namespace oclc::system
