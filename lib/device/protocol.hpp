#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

// What oclc and oclc-device say to each other. In each of its turns as a system::Coprocess, `oclc-device
// FOLDER SECONDS` reads FOLDER/command and FOLDER/request and writes FOLDER/answer, or ends by SIGALRM when
// its time is up. Programs and buffers are further files, which the request names. The two programs are
// installed together, so nothing here needs to stay as it is.
namespace oclc::device {

inline constexpr const char* commandFile = "command";
inline constexpr const char* requestFile = "request";
inline constexpr const char* answerFile = "answer";
/// What the driver was last asked to do, such as "building the program", in case it never returns.
inline constexpr const char* stageFile = "stage";
inline constexpr const char* kernelStage = "running the kernel";

struct Platform {
  std::string name;
  std::string vendor;
  std::string version;
  std::vector<bundle::Device> devices;
};

/// A file that tells the ICD loader of a driver.
struct RegisteredDriver {
  std::string file;
  std::string loadError;  ///< Empty where its library loads.
};

struct Listing {
  std::vector<Platform> platforms;
  std::vector<RegisteredDriver> drivers;
};

struct ListRequest {
  using Answer = Listing;
  static constexpr const char* command = "list";
};

struct BuildAnswer {
  std::string failure;  ///< Empty where all went well. Otherwise "clBuildProgram gave CL_...".
  std::string log;
  std::vector<std::string> kernels;
};

struct ProfileAnswer {
  std::string failure;
  std::string document;
};

struct ProfileRequest {
  using Answer = ProfileAnswer;
  static constexpr const char* command = "profile";

  size_t device = 0;  ///< Counts through all platforms of the listing.
};

enum class Form { Source, Spirv, Binary };

struct BuildRequest {
  using Answer = BuildAnswer;
  static constexpr const char* command = "build";

  size_t device = 0;
  Form form = Form::Source;
  std::string input;
  std::vector<std::string> options;
  std::string output;  ///< Where to save the driver's binary, if anywhere.
};

enum class Binding { Value, Local, Buffer, Image, Sampler };

struct LaunchArgument {
  Binding binding = Binding::Value;
  std::string input;   ///< The file with a value's, buffer's or image's bytes.
  std::string output;  ///< Where to save them after the first run, if anywhere.
  size_t localBytes = 0;
  std::vector<size_t> extent;  ///< Of an image of RGBA floats.
  bool linear = false;         ///< Of a sampler.
};

struct LaunchAnswer {
  std::string failure;
  std::string origin;  ///< The target of the artifact that served.
  uint64_t workGroupLimit = 0;
  uint64_t localMemory = 0;
};

/// One run, which is not timed, for some drivers compile during it. All of a process's are for one device.
struct LaunchRequest {
  using Answer = LaunchAnswer;
  static constexpr const char* command = "launch";

  size_t device = 0;
  std::string bundle;
  std::vector<bundle::Define> defines;
  std::vector<std::string> options;
  std::string kernel;
  std::vector<size_t> global;
  std::vector<size_t> local;  ///< Empty for the driver's choice.
  std::vector<LaunchArgument> arguments;
};

struct TimeAnswer {
  std::string failure;
  std::vector<uint64_t> nanoseconds;
};

/// Runs the last launch again, each time from the same inputs.
struct TimeRequest {
  using Answer = TimeAnswer;
  static constexpr const char* command = "time";

  unsigned repeats = 1;
};

/// These two exist for each request and each answer.
template <typename Message>
std::string encode(const Message& message);
template <typename Message>
Message decode(std::string_view bytes);

}  // namespace oclc::device
