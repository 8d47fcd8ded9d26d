// The functions of oclc/oclc.h. No exception leaves them.

#include <new>

#include "bundle/build_options.hpp"
#include "loader/choice.hpp"
#include "loader/entry_points.hpp"

using namespace oclc;
using namespace oclc::loader;

namespace {

oclc_status statusOf(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) ? OCLC_OUT_OF_MEMORY : OCLC_INTERNAL_ERROR;
}

template <typename Change>
oclc_status change(oclc_request* request, bool isValid, Change apply) try {
  if (!request || !isValid) return OCLC_INVALID_ARGUMENT;
  apply();
  return OCLC_SUCCESS;
} catch (const std::exception& error) {
  return statusOf(error);
}

enum class Form { Bundle, Source, Path };

void loadOrThrow(cl_context context, Form form, std::string_view input, const oclc_request& request,
                 oclc_result& result) {
  Switches switches = completed(request.switches);
  result.log = *switches.log;
  validate(request.overrides);
  std::string contents = form == Form::Path ? readFile(std::string(input)) : "";
  Catalog catalog = form == Form::Path     ? Catalog::ofFile(contents)
                    : form == Form::Bundle ? Catalog::ofBundle(input)
                                           : Catalog::ofSource(input);
  if (form == Form::Bundle) result.name = "'" + catalog.program().name + "'";
  if (!context || !result.device) throw Refusal(OCLC_INVALID_ARGUMENT, "the context or the device is null");
  Driver driver(context, result.device);
  if (driver.device().version == 0) throw Refusal(OCLC_INVALID_ARGUMENT, "the device answers no query");
  choose(catalog, driver, request.overrides, switches, result);
}

oclc_status load(cl_context context, cl_device_id device, Form form, const void* input, size_t size,
                 const oclc_request* request, oclc_result** destination) try {
  if (!destination) return OCLC_INVALID_ARGUMENT;
  *destination = nullptr;
  auto result = std::make_unique<oclc_result>();
  auto refuse = [&](oclc_status status, const char* cause) {
    result->status = status;
    result->message = "cannot load " + result->name + ": " + cause;
  };
  std::string_view text(static_cast<const char*>(input), input ? size : 0);
  result->device = device;
  result->name = form == Form::Path     ? "'" + std::string(text) + "'"
                 : form == Form::Bundle ? "a bundle"
                                        : "source text";
  try {
    try {
      if (!input) throw Refusal(OCLC_INVALID_ARGUMENT, "its pointer is null");
      const oclc_request none;
      loadOrThrow(context, form, text, request ? *request : none, *result);
    } catch (const Refusal& refusal) {
      refuse(refusal.status, refusal.what());
      result->log(result->message);
    } catch (const bundle::ReadError& error) {
      refuse(OCLC_UNREADABLE, error.what());
      result->log(result->message);
    }
  } catch (const std::exception& error) {
    // The log hears nothing of this, for it may be what threw.
    refuse(statusOf(error), error.what());
    result->program.reset();
    result->origin.reset();
  }
  *destination = result.release();
  return (*destination)->status;
} catch (const std::exception& error) {
  return statusOf(error);
}

}  // namespace

oclc_status oclc_use_opencl(oclc_lookup_function lookup, void* library, const char** cause) try {
  if (cause) *cause = "";
  EntryPoints table{};
  const char* fault = lookup ? lookUpEntryPoints(lookup, library, table) : "the lookup function is null";
  if (!fault && !adoptEntryPoints(table)) fault = "the loader already uses another OpenCL library";
  if (fault && cause) *cause = fault;
  return fault ? OCLC_INVALID_ARGUMENT : OCLC_SUCCESS;
} catch (const std::exception& error) {
  if (cause) *cause = "the lookup function threw an exception";
  return statusOf(error);
}

oclc_request* oclc_request_create(void) { return new (std::nothrow) oclc_request; }

oclc_request* oclc_request_copy(const oclc_request* request) try {
  return request ? new oclc_request(*request) : new oclc_request;
} catch (const std::exception&) {
  return nullptr;
}

void oclc_request_destroy(oclc_request* request) { delete request; }

oclc_status oclc_request_define(oclc_request* request, const char* name, const char* value) {
  return change(request, name,
                [&] { request->overrides.defines.push_back(bundle::makeDefine(name, value ? value : "1")); });
}

oclc_status oclc_request_undefine(oclc_request* request, const char* name) {
  return change(request, name,
                [&] { request->overrides.defines.push_back(bundle::makeDefine(name, std::nullopt)); });
}

oclc_status oclc_request_add_options(oclc_request* request, const char* options) {
  return change(request, options, [&] { bundle::addBuildOptions(request->overrides, options); });
}

oclc_status oclc_request_add_preamble(oclc_request* request, const char* text) {
  return change(request, text, [&] { request->overrides.preamble.append(text).append(*text ? "\n" : ""); });
}

oclc_status oclc_request_force(oclc_request* request, oclc_kind kind) {
  return change(request, kind == OCLC_KIND_ANY || kindName(kind), [&] { request->switches.force = kind; });
}

oclc_status oclc_request_allow_fallback(oclc_request* request, int allowed) {
  return change(request, true, [&] { request->switches.fallback = allowed != 0; });
}

oclc_status oclc_request_set_log(oclc_request* request, oclc_log_function log, void* user_data) {
  return change(request, true, [&] { request->switches.log = Logger{log, user_data}; });
}

oclc_status oclc_request_set_cache(oclc_request* request, oclc_cache_mode mode) {
  return change(request, mode == OCLC_CACHE_ON || mode == OCLC_CACHE_OFF || mode == OCLC_CACHE_DEFERRED,
                [&] { request->switches.cache = mode; });
}

oclc_status oclc_request_set_cache_folder(oclc_request* request, const char* path) {
  return change(request, path, [&] { request->switches.cacheFolder = path; });
}

oclc_status oclc_request_set_cache_limit(oclc_request* request, cl_ulong bytes) {
  return change(request, true, [&] { request->switches.cacheLimit = bytes; });
}

oclc_status oclc_load(cl_context context, cl_device_id device, oclc_bundle bundle,
                      const oclc_request* request, oclc_result** result) {
  return load(context, device, Form::Bundle, bundle.data, bundle.size, request, result);
}

oclc_status oclc_load_source(cl_context context, cl_device_id device, const char* text, size_t size,
                             const oclc_request* request, oclc_result** result) {
  return load(context, device, Form::Source, text, size, request, result);
}

oclc_status oclc_load_file(cl_context context, cl_device_id device, const char* path,
                           const oclc_request* request, oclc_result** result) {
  return load(context, device, Form::Path, path, path ? std::string_view(path).size() : 0, request, result);
}

cl_program oclc_result_program(const oclc_result* result) { return result ? result->program.get() : nullptr; }

cl_device_id oclc_result_device(const oclc_result* result) { return result ? result->device : nullptr; }

const char* oclc_result_message(const oclc_result* result) {
  return result ? result->message.c_str() : "there was no memory for the load";
}

const oclc_attempt* oclc_result_origin(const oclc_result* result) {
  return result && result->origin ? &*result->origin : nullptr;
}

const oclc_attempt* oclc_result_attempt(const oclc_result* result, size_t index) {
  return result && index < result->attempts.size() ? &result->attempts[index] : nullptr;
}

const char* oclc_result_macro(const oclc_result* result, const char* name) {
  const bundle::Define* define = result && name ? bundle::findDefine(result->defines, name) : nullptr;
  return define && define->value ? define->value->c_str() : nullptr;
}

cl_uint oclc_result_local_size(const oclc_result* result, const char* kernel, size_t lengths[3]) {
  if (!result || !kernel || !lengths) return 0;
  for (const bundle::LocalSize& local : result->localSizes) {
    if (local.kernel != kernel) continue;
    // The selection takes no entry with more dimensions.
    std::copy(local.lengths.begin(), local.lengths.end(), lengths);
    return static_cast<cl_uint>(local.lengths.size());
  }
  return 0;
}

const char* oclc_result_supplied(const oclc_result* result) { return result ? result->supplied.c_str() : ""; }

size_t oclc_result_sub_group_size(const oclc_result* result) { return result ? result->subGroupSize : 0; }

int oclc_result_fill_cache(const oclc_result* result) try {
  return result && result->fillCache();
} catch (const std::exception&) {
  return 0;
}

cl_program oclc_result_take_program(oclc_result* result) {
  return result ? result->program.release() : nullptr;
}

void oclc_result_destroy(oclc_result* result) { delete result; }

const char* oclc_error_name(cl_int code) { return knownErrorName(code); }
