#pragma once

#include <CL/cl_icd.h>

#include <string>
#include <vector>

#include "loader/driver.hpp"

// What all of the layer's functions need of OpenCL.
namespace oclc::layer {

/// The next layer, or the driver. The loader calls this too, and so never comes back to the layer.
const cl_icd_dispatch& next();
void setNext(const cl_icd_dispatch& table);

using BuildCallback = void(CL_CALLBACK*)(cl_program, void*);
using Devices = std::vector<cl_device_id>;

/// The last three arguments of a clGet...Info function.
struct Reply {
  size_t capacity;
  void* destination;
  size_t* size;

  cl_int bytes(const void* source, size_t count) const;
  cl_int text(const std::string& text) const { return bytes(text.c_str(), text.size() + 1); }
  template <typename Value>
  cl_int value(Value value) const {
    return bytes(&value, sizeof(Value));  // NOLINT(bugprone-sizeof-expression): handles are pointers.
  }
  template <typename Value>
  cl_int list(const std::vector<Value>& values) const {
    return bytes(values.data(), values.size() * sizeof(Value));  // NOLINT(bugprone-sizeof-expression)
  }
};

/// The versions are numbered as macros are: 120 is 1.2.
cl_version packedVersion(uint32_t version);
cl_name_version nameWithVersion(const std::string& name, uint32_t version);

/// The devices that a call means by its list, which is empty for all. None where the list is not valid.
Devices chosenDevices(const Devices& all, cl_uint count, const cl_device_id* list);

Devices devicesOf(cl_context context);

std::string buildLog(cl_program program, cl_device_id device);

}  // namespace oclc::layer
