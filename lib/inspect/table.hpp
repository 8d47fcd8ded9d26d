#pragma once

#include <string>
#include <vector>

namespace oclc::inspect {

/// Columns for a terminal. One with no text below its heading is left out.
class Table {
 public:
  /// A heading that starts with '>' is aligned to the right, with its column.
  explicit Table(std::vector<std::string> headings);

  /// A row may lack its last cells.
  void add(std::vector<std::string> cells);
  bool empty() const { return rows_.size() == 1; }
  std::string text(const std::string& indent = "") const;

 private:
  std::vector<std::vector<std::string>> rows_;
  std::vector<bool> toRight_;
};

}  // namespace oclc::inspect
