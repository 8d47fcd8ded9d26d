#pragma once

#include <string>
#include <vector>

#include "bundle/reader.hpp"

namespace oclc::embed {

/// A bundle to embed. Its bytes must outlive it.
class Source {
 public:
  /// The path is absolute. Throws bundle::ReadError if any part of the bundle is damaged.
  Source(std::string path, std::string stem, std::string name, std::string_view bytes);

  std::string path;
  std::string stem;  ///< Names the files of its artifacts.
  std::string name;  ///< Names its function.
  std::string_view bytes;
  bundle::Reader reader;
};

enum class Form {
  Assembler,  ///< The assembler reads the bundle's file, which is fast. For GCC and Clang.
  Portable,   ///< An array of bytes.
};

struct Module {
  std::string name;       ///< Of the generated files, without their extensions.
  std::string nameSpace;  ///< "app::kernels".
  std::vector<Source> sources;
};

/// Why the text cannot be a namespace. Empty where it can.
std::string namespaceFault(const std::string& text);

/// "app_kernels" for "app::kernels".
std::string cPrefix(const std::string& nameSpace);

/// NAME.h, for C and for C++ without exceptions.
std::string cHeader(const Module& module);
/// NAME.hpp, with the typed kernels.
std::string cppHeader(const Module& module);
/// Valid as C and as C++.
std::string definitions(const Module& module, Form form);

}  // namespace oclc::embed
