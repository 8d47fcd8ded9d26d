#pragma once

#include "recording/folder.hpp"

namespace oclc::recording {

/// Gives a job a recorded build's inputs, each with its defines, and the view of its files. Throws a Failure
/// where a file of the recording is missing or was changed.
void addInputs(const Folder& folder, const std::string& name, const Build& build, Job& job);

/// The same for a unit that is being recorded, whose includes are looked for on the disk. `source` and
/// `headers` name files, and the source's folder has nothing that it could include.
void addOpenInput(const std::string& source, const std::string& options,
                  const std::map<std::string, std::string>& headers, Job& job);

/// A path of that job, as Unit::files has it.
std::string recordedPath(const std::string& path);

}  // namespace oclc::recording
