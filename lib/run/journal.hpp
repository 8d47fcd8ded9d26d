#pragma once

#include <map>
#include <string>
#include <vector>

#include "run/trial.hpp"

namespace oclc::run {

/// The file of --resume: a line of JSON that names the format, and then one for each variant that was tried.
class Journal {
 public:
  /// `text` is what the file holds so far. Throws a usage error if that is something else.
  Journal(std::string path, std::string_view text);

  bool empty() const { return entries_.empty(); }
  /// Null where there are none.
  const std::vector<Trial>* find(uint64_t key) const;
  /// Appends them to the file at once. Throws Failure.
  void add(uint64_t key, const std::vector<Trial>& trials) const;

 private:
  void append(const std::string& text) const;

  std::string path_;
  std::map<uint64_t, std::vector<Trial>> entries_;
};

}  // namespace oclc::run
