#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

/// An OpenCL driver with one device, which builds nothing and misbehaves on request.
struct FakeDriver {
  /// A program as the driver was given it.
  struct Received {
    std::string form;  ///< "source", "il", "il-khr" or "binary".
    std::string bytes;
    std::string options;
  };

  std::map<uint32_t, std::string> answers;  ///< To the platform's and the device's queries, as bytes.
  std::string refusedAtCreation;  ///< Programs whose bytes hold one of these texts fail in that way.
  std::string refusedAtBuild;
  std::string builtWithoutKernels;
  std::string refusedAtKernel;
  std::string argumentName;  ///< Empty for a driver that tells none.
  std::string binary = "machine code";

  std::vector<Received> received;
  int binaryQueries = 0;
  int livePrograms = 0;

  void answer(uint32_t query, const std::string& text) { answers[query] = text + '\0'; }
  template <typename Number>
  void answerNumber(uint32_t query, Number number) {
    answers[query].assign(reinterpret_cast<const char*>(&number), sizeof number);
  }
};

/// Tests change it only while no other thread is in the driver.
FakeDriver& fakeDriver();
/// An OpenCL 3.0 GPU that takes SPIR-V up to 1.2.
void resetFakeDriver();
