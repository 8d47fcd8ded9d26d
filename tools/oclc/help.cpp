#include "help.hpp"

#include <llvm/Config/llvm-config.h>
#include <spirv-tools/libspirv.h>

#include "base/failure.hpp"

namespace oclc::tool {
namespace {

constexpr const char* exitStatuses =
    "0 done, 1 the input is wrong, 2 the command line is wrong, 3 a tool or device is missing, 4 a crash or "
    "a limit";

std::string title(const Command& command) {
  return *command.name ? std::string("oclc ") + command.name : "oclc";
}

std::string row(const std::string& left, const std::string& right) {
  constexpr size_t width = 28;
  std::string gap =
      left.size() < width ? std::string(width - left.size(), ' ') : "\n" + std::string(width + 2, ' ');
  return "  " + left + gap + right + "\n";
}

std::string roff(const std::string& text) {
  std::string escaped = "\\&";
  for (char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
  return escaped + "\n";
}

std::string manPage() {
  std::string page = ".TH OCLC 1 \"\" \"oclc " OCLC_VERSION
                     "\"\n.SH NAME\noclc \\- compile OpenCL kernels ahead of time\n.SH SYNOPSIS\n";
  for (const Command& command : commands())
    page += ".B " + title(command) + "\n" + roff(command.usage) + ".br\n";
  for (const Command& command : commands()) {
    page += ".SH " + title(command) + "\n" + roff(std::string(command.summary) + ".");
    std::string section;
    for (const OptionHelp& option : describeOptions(command.flag)) {
      if (option.section != section) page += ".SS " + roff(section = option.section);
      page += ".TP\n.B " + roff(option.synopsis) + roff(option.text + ".");
    }
  }
  return page + ".SH EXIT STATUS\n" + roff(std::string(exitStatuses) + ".");
}

std::string bashCompletion() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    std::string options;
    for (const OptionHelp& option : describeOptions(command.flag)) options += " " + option.name;
    cases.insert(
        0, std::string("    ") + (*command.name ? command.name : "*") + ") options='" + options + "' ;;\n");
    names += std::string(" ") + command.name;
  }
  return "_oclc() {\n  local word=${COMP_WORDS[COMP_CWORD]} options\n  case ${COMP_WORDS[1]} in\n" + cases +
         "  esac\n  COMPREPLY=()\n"
         // Bash makes a word of each colon.
         "  local line=${COMP_WORDS[*]:0:COMP_CWORD+1}\n"
         "  if [[ $line =~ \\ --target(\\ =)?\\ (amd|cubin|intel)\\ :(\\ [a-z]*)?$ ]]; then\n"
         "    mapfile -t COMPREPLY < <(compgen -W all -- \"${word#:}\")\n"
         "  elif [[ $line =~ \\ --target(\\ =)?\\ [a-z0-9]*$ ]]; then\n"
         "    mapfile -t COMPREPLY < <(compgen -W 'spirv spirv32 source ptx cubin:all amd:all intel:all "
         "device' -- \"$word\")\n"
         "  elif [[ $word == -* ]]; then\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$options\" -- \"$word\")\n"
         "    [[ ${COMPREPLY[*]} == *= ]] && compopt -o nospace 2>/dev/null\n"
         "  elif ((COMP_CWORD == 1)); then\n"
         "    mapfile -t COMPREPLY < <(compgen -f -W '" +
         names +
         "' -- \"$word\")\n"
         "  fi\n  return 0\n}\ncomplete -o default -o filenames -F _oclc oclc\n";
}

}  // namespace

std::string helpText(const Command& command) {
  std::string text = "Usage: " + title(command) + " " + command.usage + "\n\n" + command.summary + ".\n";
  if (!*command.name) {
    text += "\nCommands, each with its own --help:\n";
    for (const Command& other : commands())
      if (*other.name) text += row(other.name, other.summary);
  }
  std::string section;
  for (const OptionHelp& option : describeOptions(command.flag)) {
    if (option.section != section) text += "\n" + (section = option.section) + ":\n";
    text += row(option.synopsis, option.text);
  }
  return text + "\n@FILE reads more arguments from a file.\nExit status: " + exitStatuses + ".\n";
}

std::string versionText() {
  return std::string("oclc " OCLC_VERSION "\nClang, LLVM and SPIR-V translator " LLVM_VERSION_STRING
                     "\nSPIRV-Tools ") +
         spvSoftwareVersionString() + "\n";
}

std::string generatedDocument(const std::string& name) {
  if (name == "man") return manPage();
  if (name == "bash") return bashCompletion();
  throw usageError("'--generate' takes man or bash, not '" + name + "'");
}

}  // namespace oclc::tool
