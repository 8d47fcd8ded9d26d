// The C++17 form of oclc/oclc.h, which says what each part does and what threads may share.

#pragma once

#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "oclc/oclc.h"

namespace oclc {
inline namespace v1 {

using Bundle = oclc_bundle;

enum class Kind {
  Any = OCLC_KIND_ANY,
  Source = OCLC_KIND_SOURCE,
  Spirv = OCLC_KIND_SPIRV,
  Ptx = OCLC_KIND_PTX,
  Cubin = OCLC_KIND_CUBIN,
  Amd = OCLC_KIND_AMD,
  Intel = OCLC_KIND_INTEL,
  Device = OCLC_KIND_DEVICE,
  Cache = OCLC_KIND_CACHE,
};

enum class CacheMode { On = OCLC_CACHE_ON, Off = OCLC_CACHE_OFF, Deferred = OCLC_CACHE_DEFERRED };

struct Attempt {
  Kind kind = Kind::Any;
  std::string target;
  std::string variant;
  std::string profile;
  std::string description;
  std::string reason;
  std::string buildLog;
  cl_int code = CL_SUCCESS;
};

class Error : public std::runtime_error {
 public:
  Error(oclc_status status, const std::string& message, std::vector<Attempt> attempts = {},
        cl_int code = CL_SUCCESS)
      : std::runtime_error(message), status_(status), code_(code), attempts_(std::move(attempts)) {
    for (const Attempt& attempt : attempts_)
      if (attempt.code != CL_SUCCESS) code_ = attempt.code;
  }

  oclc_status status() const { return status_; }
  /// The driver's last error, or CL_SUCCESS where it gave none.
  cl_int code() const { return code_; }
  const std::vector<Attempt>& attempts() const { return attempts_; }
  /// That of the last attempt that has one.
  std::string buildLog() const {
    for (auto attempt = attempts_.rbegin(); attempt != attempts_.rend(); ++attempt)
      if (!attempt->buildLog.empty()) return attempt->buildLog;
    return {};
  }

 private:
  oclc_status status_;
  cl_int code_;
  std::vector<Attempt> attempts_;
};

namespace detail {

struct Release {
  void operator()(oclc_request* request) const { oclc_request_destroy(request); }
  void operator()(oclc_result* result) const { oclc_result_destroy(result); }
  void operator()(cl_kernel kernel) const { clReleaseKernel(kernel); }
};

inline Attempt convert(const oclc_attempt& from) {
  return {static_cast<Kind>(from.kind),
          from.target,
          from.variant,
          from.profile,
          from.description,
          from.reason,
          from.build_log,
          from.code};
}

[[noreturn]] inline void fail(cl_int code, const std::string& step) {
  const char* name = oclc_error_name(code);
  throw Error(OCLC_DRIVER_FAILED, step + " gave " + (name ? name : "OpenCL error " + std::to_string(code)),
              {}, code);
}

}  // namespace detail

class Request {
 public:
  Request() = default;
  Request(const Request& other)
      : request_(other.request_ ? created(oclc_request_copy(other.get())) : nullptr) {}
  Request(Request&&) noexcept = default;
  Request& operator=(Request other) noexcept {
    request_ = std::move(other.request_);
    return *this;
  }

  Request& define(const std::string& name, const std::string& value = "1") {
    return set(oclc_request_define, name.c_str(), value.c_str());
  }
  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  Request& define(const std::string& name, Integer value) {
    return define(name, std::to_string(value));
  }
  Request& undefine(const std::string& name) { return set(oclc_request_undefine, name.c_str()); }
  Request& options(const std::string& text) { return set(oclc_request_add_options, text.c_str()); }
  Request& preamble(const std::string& text) { return set(oclc_request_add_preamble, text.c_str()); }

  Request& force(Kind kind) { return set(oclc_request_force, static_cast<oclc_kind>(kind)); }
  Request& allowFallback(bool allowed) { return set(oclc_request_allow_fallback, allowed ? 1 : 0); }
  Request& log(oclc_log_function function, void* userData = nullptr) {
    return set(oclc_request_set_log, function, userData);
  }
  Request& cache(CacheMode mode) { return set(oclc_request_set_cache, static_cast<oclc_cache_mode>(mode)); }
  Request& cacheFolder(const std::string& path) { return set(oclc_request_set_cache_folder, path.c_str()); }
  Request& cacheLimit(cl_ulong bytes) { return set(oclc_request_set_cache_limit, bytes); }

  /// Null while nothing is set.
  const oclc_request* get() const { return request_.get(); }

 private:
  static oclc_request* created(oclc_request* request) { return request ? request : throw std::bad_alloc(); }

  template <typename Setter, typename... Values>
  Request& set(Setter setter, Values... values) {
    if (!request_) request_.reset(created(oclc_request_create()));
    oclc_status status = setter(request_.get(), values...);
    if (status == OCLC_OUT_OF_MEMORY) throw std::bad_alloc();
    if (status != OCLC_SUCCESS)
      throw Error(status, "a request was given a value that is not of its enumeration");
    return *this;
  }

  std::unique_ptr<oclc_request, detail::Release> request_;
};

/// Owns a cl_kernel.
class Kernel {
 public:
  Kernel() = default;
  Kernel(cl_program program, const std::string& name) {
    cl_int code = CL_SUCCESS;
    kernel_.reset(clCreateKernel(program, name.c_str(), &code));
    if (code != CL_SUCCESS) detail::fail(code, "clCreateKernel for '" + name + "'");
  }

  cl_kernel get() const { return kernel_.get(); }
  /// Leaves clReleaseKernel to the caller.
  cl_kernel release() { return kernel_.release(); }

 private:
  std::unique_ptr<std::remove_pointer_t<cl_kernel>, detail::Release> kernel_;
};

/// Owns a cl_program that is built for one device.
class Program {
 public:
  Program() = default;
  /// Takes over what a load of the C API gave, and throws Error where that failed.
  Program(oclc_status status, oclc_result* result) : result_(result) {
    if (status != OCLC_SUCCESS) throw Error(status, oclc_result_message(result), attempts());
  }

  cl_program get() const { return oclc_result_program(result_.get()); }
  /// Leaves clReleaseProgram to the caller.
  cl_program release() { return oclc_result_take_program(result_.get()); }
  cl_device_id device() const { return oclc_result_device(result_.get()); }
  Kernel kernel(const std::string& name) const { return {get(), name}; }

  Attempt origin() const {
    const oclc_attempt* served = oclc_result_origin(result_.get());
    return served ? detail::convert(*served) : Attempt();
  }
  std::vector<Attempt> attempts() const {
    std::vector<Attempt> all;
    while (const oclc_attempt* next = oclc_result_attempt(result_.get(), all.size()))
      all.push_back(detail::convert(*next));
    return all;
  }
  const char* macro(const char* name) const { return oclc_result_macro(result_.get(), name); }
  std::vector<size_t> localSize(const char* kernel) const {
    size_t lengths[3] = {};
    return {lengths, lengths + oclc_result_local_size(result_.get(), kernel, lengths)};
  }
  std::string supplied() const { return oclc_result_supplied(result_.get()); }
  size_t subGroupSize() const { return oclc_result_sub_group_size(result_.get()); }
  bool fillCache() const { return oclc_result_fill_cache(result_.get()) != 0; }

 private:
  std::unique_ptr<oclc_result, detail::Release> result_;
};

inline Program load(cl_context context, cl_device_id device, Bundle bundle, const Request& request = {}) {
  oclc_result* result = nullptr;
  oclc_status status = oclc_load(context, device, bundle, request.get(), &result);
  return {status, result};
}

inline Program loadSource(cl_context context, cl_device_id device, std::string_view text,
                          const Request& request = {}) {
  oclc_result* result = nullptr;
  oclc_status status = oclc_load_source(context, device, text.data(), text.size(), request.get(), &result);
  return {status, result};
}

inline Program loadFile(cl_context context, cl_device_id device, const std::string& path,
                        const Request& request = {}) {
  oclc_result* result = nullptr;
  oclc_status status = oclc_load_file(context, device, path.c_str(), request.get(), &result);
  return {status, result};
}

/// One program for each device, in the order of CL_CONTEXT_DEVICES. Each may come from another artifact.
inline std::vector<Program> loadAll(cl_context context, Bundle bundle, const Request& request = {}) {
  size_t size = 0;
  cl_int code = clGetContextInfo(context, CL_CONTEXT_DEVICES, 0, nullptr, &size);
  std::vector<cl_device_id> devices(size / sizeof(cl_device_id));
  if (code == CL_SUCCESS) code = clGetContextInfo(context, CL_CONTEXT_DEVICES, size, devices.data(), nullptr);
  if (code != CL_SUCCESS) detail::fail(code, "clGetContextInfo");
  std::vector<Program> programs;
  programs.reserve(devices.size());
  for (cl_device_id device : devices) programs.push_back(load(context, device, bundle, request));
  return programs;
}

}  // namespace v1
}  // namespace oclc
