#pragma once

#include <functional>

#include "device.hpp"

namespace benchmark {

enum class Values { Floats, Integers };

struct Case {
  const char* name;
  Values output;
  Range range;
  std::function<std::vector<Argument>()> arguments;
};

enum class Scale { Cpu, Gpu };

/// One for each file in sources/.
std::vector<Case> cases(Scale scale);

}  // namespace benchmark
