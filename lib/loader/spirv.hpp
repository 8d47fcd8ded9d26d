#pragma once

#include "bundle/configuration.hpp"

namespace oclc::loader {

bool isSpirv(std::string_view bytes);

/// A module in the host's byte order, aligned as drivers need it.
class SpirvModule {
 public:
  /// Throws bundle::ReadError where the module is cut short, which would crash some drivers.
  explicit SpirvModule(std::string_view bytes);

  uint32_t version() const { return (words_[1] >> 16 & 0xff) * 100 + (words_[1] >> 8 & 0xff) * 10; }
  uint32_t addressBits() const { return addressBits_; }
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(uint32_t)};
  }

  /// Rewrites the constants' defaults. Unlike clSetProgramSpecializationConstant, this needs no OpenCL 2.2.
  void specialize(const bundle::SpecValues& values);

  /// In bytes, and 1 for a truth value. Zero where no constant has this SpecId.
  size_t sizeOfSpecConstant(uint32_t id) const;

  /// Keeps only the lines of the debug information, which need no extension.
  void removeExtendedDebugInfo();

 private:
  std::vector<uint32_t> words_;
  uint32_t addressBits_ = 0;
};

}  // namespace oclc::loader
