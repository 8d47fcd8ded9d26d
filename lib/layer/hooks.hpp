#pragma once

#include <CL/cl_icd.h>

#include "recording/folder.hpp"

// Each of these puts its functions into the layer's table. The calls that none takes cost nothing.
namespace oclc::layer {

/// Adds each build to the recording. A profile, if there is one, stands for the device.
void hookRecorder(cl_icd_dispatch& table, recording::Folder folder, std::optional<bundle::Device> profile);

/// Makes every device answer as the profile's.
void hookImpersonation(cl_icd_dispatch& table, Profile profile);

enum class Miss { GoesToDriver, Fails };
enum class Baking { Never, OnDemand };

/// Answers builds from the bundles of the recording in this folder.
void hookServedBuilds(cl_icd_dispatch& table, std::string folder, Baking baking, Miss miss);
void hookServedPrograms(cl_icd_dispatch& table);
void hookServedQueries(cl_icd_dispatch& table);
void hookServedKernels(cl_icd_dispatch& table);

/// These two need baking on demand. They make NVIDIA's GPUs report what oclc supplies, and take SPIR-V.
void hookAdditions(cl_icd_dispatch& table);
void hookIlPrograms(cl_icd_dispatch& table);

}  // namespace oclc::layer
