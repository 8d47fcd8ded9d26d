#include "run/candidate.hpp"

#include "bundle/checksum.hpp"

namespace oclc::run {

Inputs::Inputs(std::vector<Value> values) : values_(std::move(values)) {
  std::string digest;
  for (size_t index = 0; index < values_.size(); ++index) {
    const Value& value = values_[index];
    files_.write(std::to_string(index), value.bytes);
    totalBytes_ += value.bytes.size();
    digest += std::to_string(bundle::checksum(value.bytes)) + value.type.name() + sizeText(value.extent) +
              (value.linear ? "," : ";");
  }
  hash_ = bundle::checksum(digest);
}

}  // namespace oclc::run
