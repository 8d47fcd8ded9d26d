#include "recording/json.hpp"

#include "job/json_members.hpp"

namespace oclc::recording {

OCLC_DEFINE_JSON(Unit, source, options, headers, files)
OCLC_DEFINE_JSON(Build, units, linkOptions)
OCLC_DEFINE_JSON(Outcome::Kernel, name, attributes)
OCLC_DEFINE_JSON(Outcome, built, seconds, log, compileLogs, kernels, namesArguments)
OCLC_DEFINE_JSON(Sighting, device, application, outcome)

}  // namespace oclc::recording
