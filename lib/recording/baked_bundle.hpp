#pragma once

#include <deque>

#include "bundle/writer.hpp"

namespace oclc::recording {

/// The artifacts that earlier bakes have left for one build.
class BakedBundle {
 public:
  /// What is missing, damaged or another build's counts as not baked.
  BakedBundle(const std::string& path, const std::string& build);

  const std::vector<bundle::Entry>& entries() const { return entries_; }

  /// It takes the place of one for the same target and device.
  void add(bundle::Artifact artifact, std::string code);

 private:
  std::deque<std::string> codes_;
  std::vector<bundle::Entry> entries_;
};

}  // namespace oclc::recording
