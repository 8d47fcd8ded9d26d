#pragma once

// What `oclc embed` and `oclc-embed` both do. Paths are UTF-8, and what goes wrong throws Failure.

#include <optional>

#include "embed/embed.hpp"

namespace oclc::embed {

struct Options {
  std::vector<std::string> bundles;
  std::optional<std::string> nameSpace;
  std::optional<std::string> name;
  std::optional<std::string> language;
  std::optional<std::string> outputFolder;
  std::optional<std::string> artifactFolder;
  Form form = Form::Assembler;
};

/// The calling program's way to its files.
struct Disk {
  std::string (*read)(const std::string& path);
  void (*write)(const std::string& path, std::string_view bytes);
  void (*createFolder)(const std::string& path);
};

struct Outputs {
  std::string cHeader;
  std::string cppHeader;
  std::string definitions;
};

/// The paths that run() writes, besides those in the artifact folder.
Outputs outputsOf(const Options& options);

/// Writes nothing unless the options are right and every bundle is whole.
void run(const Options& options, const Disk& disk);

}  // namespace oclc::embed
