#include "batch.hpp"

#include <sstream>

#include "base/failure.hpp"
#include "files.hpp"
#include "job/command.hpp"

namespace oclc::tool {

void forEachCommand(const Arguments& arguments, const std::function<void(const Arguments&)>& handle) {
  if (!arguments.has(Opt::batch)) return handle(arguments);
  std::string path = *arguments.value(Opt::batch);
  if (!arguments.inputs().empty()) throw usageError("with --batch, the inputs belong in '" + path + "'");
  std::string text = readText(path, Status::BadCommand);
  char lineEnd = text.find('\n') == std::string::npos ? '\r' : '\n';
  std::istringstream lines(text);
  unsigned number = 0;
  for (std::string line; std::getline(lines, line, lineEnd);) {
    ++number;
    try {
      auto words = splitCommand(line);
      if (!words) throw usageError("the line ends inside a quotation");
      if (words->empty()) continue;
      Arguments own(Compile, std::move(*words));
      for (const Argument& argument : own.all())
        for (Opt shared : {Opt::batch, Opt::j, Opt::cache_dir, Opt::cache_size, Opt::report, Opt::report_root,
                           Opt::baseline, Opt::budget})
          if (argument.option == shared)
            throw usageError("'" + argument.name + "' is for the whole batch, not for one line");
      handle(arguments.with(own));
    } catch (const Failure& failure) {
      throw Failure(failure.status, path + ":" + std::to_string(number) + ": " + failure.what());
    }
  }
}

}  // namespace oclc::tool
