/* Turns a bundle, source text or a file into a built cl_program.
 *
 * Every function may be called from any thread. Only a call that changes a request or a result, which is one
 * that takes it without const, must not overlap another call with the same object. Text is UTF-8. */

#ifndef OCLC_OCLC_H
#define OCLC_OCLC_H

#ifndef CL_TARGET_OPENCL_VERSION
#ifdef CL_HPP_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION CL_HPP_TARGET_OPENCL_VERSION
#else
#define CL_TARGET_OPENCL_VERSION 300
#endif
#endif

#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif
#include <stddef.h>

/* Only the shared library exports these functions. One that a static loader goes into does not. */
#if !defined(OCLC_BUILDING_SHARED)
#define OCLC_API
#elif defined(_WIN32)
#define OCLC_API __declspec(dllexport)
#else
#define OCLC_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum oclc_status {
  OCLC_SUCCESS = 0,
  OCLC_INVALID_ARGUMENT = 1, /* Or an invalid value in the environment. */
  OCLC_UNREADABLE = 2,       /* The file is missing, or the bundle is damaged. */
  OCLC_NOTHING_FITS = 3,     /* No artifact suits both the device and the request. */
  OCLC_DRIVER_FAILED = 4,    /* The driver refused what suited. */
  OCLC_OUT_OF_MEMORY = 5,
  OCLC_INTERNAL_ERROR = 6 /* A C++ exception: a fault of oclc's, or from the log function. */
} oclc_status;

typedef enum oclc_kind {
  OCLC_KIND_ANY = 0,
  OCLC_KIND_SOURCE = 1,
  OCLC_KIND_SPIRV = 2,
  OCLC_KIND_PTX = 3,
  OCLC_KIND_CUBIN = 4,
  OCLC_KIND_AMD = 5,
  OCLC_KIND_INTEL = 6,
  OCLC_KIND_DEVICE = 7,
  OCLC_KIND_CACHE = 1000
} oclc_kind;

typedef enum oclc_cache_mode {
  OCLC_CACHE_ON = 0,
  OCLC_CACHE_OFF = 1,
  OCLC_CACHE_DEFERRED = 2 /* Read it, and leave writing to oclc_result_fill_cache. */
} oclc_cache_mode;

/* The bytes of a .oclb file, at any alignment. They are needed only during a load. */
typedef struct oclc_bundle {
  const void* data;
  size_t size;
} oclc_bundle;

/* An artifact that served or was passed over. No text is null. Later releases may add members at the end. */
typedef struct oclc_attempt {
  oclc_kind kind;      /* OCLC_KIND_ANY for one that this release does not know. */
  const char* target;  /* "ptx:sm_70". For the cache, the target from which the entry was built. */
  const char* variant; /* "REAL=float TILE=16" */
  const char* profile;
  const char* description; /* All of the above, for people. */
  const char* reason;      /* Why it was passed over. */
  const char* build_log;
  cl_int code; /* The driver's error, or CL_SUCCESS where it gave none. */
} oclc_attempt;

typedef struct oclc_request oclc_request;
typedef struct oclc_result oclc_result;
typedef void (*oclc_log_function)(const char* line, void* user_data);
typedef void* (*oclc_lookup_function)(void* library, const char* name);

/* Makes every load of the process call the OpenCL functions that `lookup` gives, as in
 * oclc_use_opencl(dlsym, handle, NULL). The library must stay loaded. Without this call, the first load takes
 * the library that the process is linked to or has loaded. After either, another library is refused. `cause`
 * may be null, and else gets a constant text, which is empty after a success. */
OCLC_API oclc_status oclc_use_opencl(oclc_lookup_function lookup, void* library, const char** cause);

/* Returns null without memory. */
OCLC_API oclc_request* oclc_request_create(void);
OCLC_API oclc_request* oclc_request_copy(const oclc_request* request);
OCLC_API void oclc_request_destroy(oclc_request* request);

/* As -Dname=value, where a null value is "1". The name may have parameters: "SQUARE(x)". */
OCLC_API oclc_status oclc_request_define(oclc_request* request, const char* name, const char* value);
OCLC_API oclc_status oclc_request_undefine(oclc_request* request, const char* name);
/* Options as clBuildProgram takes them. Their -D and -U count as the two functions above. */
OCLC_API oclc_status oclc_request_add_options(oclc_request* request, const char* options);
/* Text that goes after the defines and before the source. */
OCLC_API oclc_status oclc_request_add_preamble(oclc_request* request, const char* text);

/* Each of these takes the place of an OCLC_LOADER_ variable of the environment. */
OCLC_API oclc_status oclc_request_force(oclc_request* request, oclc_kind kind);
OCLC_API oclc_status oclc_request_allow_fallback(oclc_request* request, int allowed);
OCLC_API oclc_status oclc_request_set_log(oclc_request* request, oclc_log_function log, void* user_data);
OCLC_API oclc_status oclc_request_set_cache(oclc_request* request, oclc_cache_mode mode);
OCLC_API oclc_status oclc_request_set_cache_folder(oclc_request* request, const char* path);
OCLC_API oclc_status oclc_request_set_cache_limit(oclc_request* request, cl_ulong bytes);

/* Builds a program for one device of the context. The request may be null. A failure yields a result too,
 * which tells the cause; only without memory is it null. Destroy it in either case. */
OCLC_API oclc_status oclc_load(cl_context context, cl_device_id device, oclc_bundle bundle,
                               const oclc_request* request, oclc_result** result);
OCLC_API oclc_status oclc_load_source(cl_context context, cl_device_id device, const char* text, size_t size,
                                      const oclc_request* request, oclc_result** result);
/* The file is a bundle, source or a bare artifact. */
OCLC_API oclc_status oclc_load_file(cl_context context, cl_device_id device, const char* path,
                                    const oclc_request* request, oclc_result** result);

/* These take a null result too. What they return lives as long as the result. */
OCLC_API cl_program oclc_result_program(const oclc_result* result);
OCLC_API cl_device_id oclc_result_device(const oclc_result* result);
/* The cause of a failure, with each attempt and build log. Empty after a success. */
OCLC_API const char* oclc_result_message(const oclc_result* result);
/* The artifact that served, or null. */
OCLC_API const oclc_attempt* oclc_result_origin(const oclc_result* result);
/* Those that were passed over, in order, and then null. */
OCLC_API const oclc_attempt* oclc_result_attempt(const oclc_result* result, size_t index);
/* The value that the bundle and the request gave a macro, or null. */
OCLC_API const char* oclc_result_macro(const oclc_result* result, const char* name);
/* Writes the local size that the bundle's tuning gives a kernel, and returns its number of dimensions. With
 * none it writes nothing, and returns zero. */
OCLC_API cl_uint oclc_result_local_size(const oclc_result* result, const char* kernel, size_t lengths[3]);
/* The extensions and features that the artifact has by itself, whatever the device reports, with spaces
 * between. */
OCLC_API const char* oclc_result_supplied(const oclc_result* result);
/* The size of the sub-groups that it supplies, or zero where it supplies none. */
OCLC_API size_t oclc_result_sub_group_size(const oclc_result* result);
/* Stores the binary that OCLC_CACHE_DEFERRED left unstored, and returns whether this call did so. */
OCLC_API int oclc_result_fill_cache(const oclc_result* result);

/* Leaves clReleaseProgram to the caller. */
OCLC_API cl_program oclc_result_take_program(oclc_result* result);
OCLC_API void oclc_result_destroy(oclc_result* result);

/* "CL_INVALID_BINARY", or null for a code without a name. */
OCLC_API const char* oclc_error_name(cl_int code);

#ifdef __cplusplus
}
#endif

#endif
