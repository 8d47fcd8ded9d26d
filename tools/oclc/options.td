// Every option of every command. The help text, the man page and bash completion come from here.

include "llvm/Option/OptParser.td"

// The commands that take an option.
def Compile : OptionFlag;
def Check : OptionFlag;
def Inspect : OptionFlag;
def Merge : OptionFlag;
def Embed : OptionFlag;
def Devices : OptionFlag;
def Run : OptionFlag;
def Offline : OptionFlag;
def Explain : OptionFlag;
def Record : OptionFlag;
def Bake : OptionFlag;
def Serve : OptionFlag;
defvar Building = [Compile, Check, Run];
defvar Requesting = [Compile, Check, Run, Explain];
defvar Baking = [Compile, Check, Run, Bake];
defvar Any = [Compile, Check, Inspect, Merge, Embed, Devices, Run, Explain, Record, Bake, Serve];

class Section<string title> : OptionGroup<title>, HelpText<title>;
def general : Section<"General">;
def language : Section<"Language and preprocessor">;
def cl_options : Section<"OpenCL's build options">;
def vendors : Section<"Vendors' build options">;
def outputs : Section<"Outputs">;
def targets : Section<"Targets">;
def reports : Section<"Warnings and reports">;
def work : Section<"Work and limits">;

class In<OptionGroup section, list<OptionFlag> commands, string help, string meta = "">
    : Group<section>, Flags<commands>, HelpText<help>, MetaVarName<meta>;
class Switch<string name> : Flag<["--"], name>;
class Short<string name> : Flag<["-"], name>;
class Attached<string name> : JoinedOrSeparate<["-"], name>;
class ClOption<string name, string help> : Short<name>, In<cl_options, Requesting, help>;

// --name VALUE and --name=VALUE.
multiclass Value<string name, string meta, OptionGroup section, list<OptionFlag> commands, string help> {
  def NAME : Separate<["--"], name>, In<section, commands, help, meta>;
  def NAME#_eq : Joined<["--"], name#"=">, Flags<commands>, Alias<!cast<Option>(NAME)>;
}

def rest : Option<["--"], "", KIND_REMAINING_ARGS>, Flags<Any>;
def help : Switch<"help">, In<general, Any, "Show this text">;
def h : Short<"h">, Flags<Any>, Alias<help>;
def version : Switch<"version">, In<general, [Compile], "Show the versions of oclc and of what it is built on">;
def color : Short<"fcolor-diagnostics">, In<general, Any, "Use colour even where the output is no terminal">;
def no_color : Short<"fno-color-diagnostics">, In<general, Any, "Use no colour">;
defm generate : Value<"generate", "man|bash", general, [Compile], "Print the man page, or completion for bash">;

def D : Attached<"D">, In<language, Requesting, "Define a macro, as 1 if no value is given", "NAME[=VALUE]">;
def U : Attached<"U">, In<language, Requesting, "Undefine a macro", "NAME">;
def I : Attached<"I">, In<language, Requesting, "Search a folder for includes", "DIR">;
def forced_include : Separate<["-"], "include">, In<language, Building, "Read a file before the source", "FILE">;
def cl_std : Joined<["-"], "cl-std=">,
  In<language, Requesting, "CL1.0, CL1.1, CL1.2 (default), CL2.0, CL3.0, CL3.1, CLC++1.0 or CLC++2021", "VERSION">;
def cl_ext : Joined<["-"], "cl-ext=">, In<language, Building, "Add or remove extensions and features; -all removes all", "+A,-B">;
def prefix_map : Joined<["-"], "ffile-prefix-map=">,
  In<language, Building, "Rewrite paths in debug information, __FILE__ and #line", "OLD=NEW">;
defm variant : Value<"variant", "NAME[=A,B]", language, Building,
  "Compile once for each value of a macro, or once without it and once with it; repeatable">;
defm config : Value<"config", "OPTIONS", language, [Compile, Check],
  "Compile once with these defines and build options, for requests that have the same; repeatable">;
defm tuning : Value<"tuning", "FILE", language, [Compile, Check],
  "Build only the default variant and those in this file, from 'oclc run --save-tuning'">;
defm spec : Value<"spec", "NAME:TYPE=DEFAULT", language, Building, "Make a macro a specialization constant in SPIR-V">;
def O : Joined<["-"], "O">, In<language, Requesting, "0 does not optimize. Only AMD tells 1, 2, 3 (default), s and z apart", "LEVEL">;
def g : Short<"g">, In<language, Requesting, "Keep debug information">;
def skip_unused : Short<"fskip-unused-functions">,
  In<language, Baking, "Do not parse or check the bodies of functions that no kernel reaches">;
def no_workaround : Joined<["-"], "fno-workaround=">,
  In<language, Baking, "Leave out what is written for one driver; repeatable", "NAME|all">;

def cl_denorms : ClOption<"cl-denorms-are-zero", "Allow denormal numbers to be flushed to zero">;
def cl_relaxed : ClOption<"cl-fast-relaxed-math", "Finite and unsafe math together">;
def cl_finite : ClOption<"cl-finite-math-only", "Assume no NaN and no infinity">;
def cl_rounded : ClOption<"cl-fp32-correctly-rounded-divide-sqrt", "Round float division and square roots correctly">;
def cl_arg_info : ClOption<"cl-kernel-arg-info", "Keep the names and types of kernel arguments">;
def cl_mad : ClOption<"cl-mad-enable", "Allow a less exact multiply-add">;
def cl_zeros : ClOption<"cl-no-signed-zeros", "Ignore the sign of zero">;
def cl_zeroes : Short<"cl-no-signed-zeroes">, Flags<Requesting>, Alias<cl_zeros>;
def cl_ifp : ClOption<"cl-no-subgroup-ifp", "Sub-groups need no independent forward progress">;
def cl_opt_disable : ClOption<"cl-opt-disable", "Optimize neither here nor in the driver">;
def cl_single : ClOption<"cl-single-precision-constant", "Take floating literals as float">;
def cl_aliasing : ClOption<"cl-strict-aliasing", "Assume the strictest aliasing rules (OpenCL C 1.0)">;
def cl_uniform : ClOption<"cl-uniform-work-group-size", "The global size is a multiple of the work-group size">;
def cl_unsafe : ClOption<"cl-unsafe-math-optimizations", "Allow optimizations that break IEEE 754">;

multiclass NvidiaValue<string name, string meta, string help> {
  def NAME : Joined<["-"], name#"=">, In<vendors, Requesting, help, meta>;
  def NAME#_apart : Separate<["-"], name>, Flags<Requesting>, Alias<!cast<Option>(NAME)>;
}
defm nv_registers : NvidiaValue<"cl-nv-maxrregcount", "N", "Limit each kernel's registers on NVIDIA">;
defm nv_level : NvidiaValue<"cl-nv-opt-level", "N", "How hard ptxas optimizes">;
defm nv_arch : NvidiaValue<"cl-nv-arch", "NAME", "For NVIDIA's driver. A target names its own architecture">;
def nv_verbose : Short<"cl-nv-verbose">, In<vendors, Requesting, "Show what ptxas says of a cubin's kernels">;
def intel : Joined<["-"], "cl-intel-">, In<vendors, Requesting, "Any option of Intel's GPU driver and of ocloc", "NAME">;
def intel_threads : Separate<["-"], "cl-intel-num-thread-per-eu">, Flags<Requesting>;
def intel_required_threads : Separate<["-"], "cl-intel-reqd-eu-thread-count">, Flags<Requesting>;
def qcom : Joined<["-"], "qcom-">, In<vendors, Requesting, "Any option of Qualcomm's driver; also -cl-qcom-NAME", "NAME">;
def cl_qcom : Joined<["-"], "cl-qcom-">, Flags<Requesting>;
def arm : Joined<["-"], "cl-arm-">, In<vendors, Requesting, "Any option of Arm's driver", "NAME">;

def o : Attached<"o">, In<outputs, [Compile, Inspect, Merge], "Write to this file; - is standard output", "FILE">;
defm output_dir : Value<"output-dir", "DIR", outputs, [Compile, Embed], "Write each input's output into this folder">;
def c : Short<"c">, In<outputs, [Compile, Check], "Keep exports and imports, for linking later">;
def E : Short<"E">, In<outputs, [Compile], "Only preprocess, by default to standard output">;
defm save_temps : Value<"save-temps", "DIR", outputs, Baking, "Keep the preprocessed source, and the code after each pass">;
def compress : Switch<"compress">, In<outputs, [Compile, Merge, Bake], "Compress a bundle's artifacts with zstd">;
def MD : Short<"MD">, In<outputs, [Compile], "Also write a dependency file for Make or Ninja">;
def MMD : Short<"MMD">, Flags<[Compile]>, Alias<MD>;
def MF : Attached<"MF">, In<outputs, [Compile], "Name the dependency file (default: the output, with .d)", "FILE">;
def MT : Attached<"MT">, In<outputs, [Compile], "Name the dependency file's target, as it is", "TARGET">;
def MQ : Attached<"MQ">, In<outputs, [Compile], "Name the dependency file's target, quoted for Make", "TARGET">;
def MP : Short<"MP">, In<outputs, [Compile], "Add an empty rule for each header to the dependency file">;
def MJ : Attached<"MJ">, In<outputs, [Compile], "Write an entry of a compilation database, for clangd", "FILE">;
defm compile_commands : Value<"compile-commands", "DIR", outputs, [Compile], "Put that entry into DIR/compile_commands.json">;

defm target : Value<"target", "TARGET", targets, Baking,
  "spirv[32][:1.N], ptx:sm_N, cubin:sm_N, amd:gfxN, intel:NAME, device[:NAME] or source[:unchecked]; cubin:all, amd:all or intel:all for every architecture; repeatable">;
def for_target : MultiArg<["--"], "for", 2>,
  In<targets, Building, "Give options only to the targets that match, such as 'amd:*'; repeatable", "PATTERN OPTIONS">;
defm profile : Value<"profile", "NAME|FILE", targets, [Compile, Check, Explain, Record, Bake],
  "A device that need not be at hand; repeatable, but for record">;
defm math_library : Value<"math-library", "NAME", targets, Baking, "Where NVIDIA's targets get math functions">;
defm cuda_path : Value<"cuda-path", "DIR", targets, Baking, "The CUDA toolkit, for libdevice and ptxas">;
defm rocm_path : Value<"rocm-path", "DIR", targets, Baking, "The ROCm installation, for its device libraries">;

def w : Short<"w">, In<reports, Requesting, "Give no warnings">;
def W : Joined<["-"], "W">, In<reports, Requesting, "Control warnings as in Clang: -Wall, -Werror, -Wno-NAME, -Wportability", "WARNING">;

defm batch : Value<"batch", "FILE", work, [Compile, Check], "Take each line of the file as more arguments, for a job of its own">;
def j : Attached<"j">, In<work, Baking, "Run this many jobs at once (default: one a core)", "N">;
defm cache_dir : Value<"cache-dir", "DIR", work, Building, "Reuse results kept in this folder; also OCLC_CACHE_DIR">;
defm cache_size : Value<"cache-size", "MIB", work, Building, "Keep the cache within this size (default 1024)">;
defm timeout : Value<"timeout", "SECONDS", work, [Compile, Check, Devices, Run, Explain, Bake], "Stop a job after this long (default 300)">;
defm memory_limit : Value<"memory-limit", "MIB", work, Baking, "Stop a job that holds more memory (default 3072)">;

// check
defm report : Value<"report", "FORMAT[=FILE]", reports, [Compile, Check, Run],
  "Write text, json, sarif, junit, markdown, github or gitlab, by default to standard output; repeatable">;
defm report_root : Value<"report-root", "DIR", reports, [Compile, Check, Run], "Where paths in reports start (default: the Git repository)">;
defm baseline : Value<"baseline", "FILE", reports, [Compile, Check], "Show how kernels changed since this JSON report">;
defm budget : Value<"budget", "METRIC=LIMIT", reports, [Compile, Check],
  "Limit registers, scalar-registers, spills, private, local, constant or size to N, +N or +N%; repeatable">;

// cl_offline_compiler
defm offline_source : Value<"source", "FILE", general, [Offline], "The source to compile">;
defm offline_output : Value<"output", "FILE", general, [Offline], "The file to write">;
defm device_info : Value<"cl-device-info", "FILE", general, [Offline], "The suite's description of the device">;
defm offline_mode : Value<"mode", "spir-v|binary", general, [Offline], "What to write">;

// inspect and devices
def json : Switch<"json">, In<outputs, [Inspect, Devices, Run, Explain], "Print JSON">;
def disassemble : Switch<"disassemble">, In<outputs, [Inspect], "Print the code of each artifact">;
defm extract : Value<"extract", "TARGET", outputs, [Inspect], "Take out one artifact, named by its target or its number">;
defm save_profile : Value<"save-profile", "FILE", outputs, [Devices], "Save the device as a file for --profile">;
defm device : Value<"device", "NAME", general, [Devices, Run, Explain], "Choose a device by its number, its type or a part of its name">;

// explain
defm request : Value<"request", "OPTIONS", cl_options, [Explain], "The request as one string, just as the program gives it">;
def require_precompiled : Switch<"require-precompiled">,
  In<general, [Explain], "Give status 1 where a device would get source or nothing">;

// serve
def strict : Switch<"strict">, In<general, [Serve], "Fail a build that cannot be served, and leave none to the driver">;
def compile : Switch<"compile">, In<general, [Serve], "Compile and keep what the recording lacks, and give NVIDIA's GPUs what oclc supplies">;

// embed
defm name_space : Value<"namespace", "NS", outputs, [Embed], "The C++ namespace, which also prefixes the names in C">;
defm module_name : Value<"name", "NAME", outputs, [Embed], "Name the generated files (default: after the namespace)">;
defm embed_language : Value<"language", "c|cpp", outputs, [Embed], "Write NAME.c or NAME.cpp (default)">;
def portable : Switch<"portable">, In<outputs, [Embed], "Write arrays, for compilers other than GCC and Clang">;
defm artifact_dir : Value<"artifact-dir", "DIR", outputs, [Embed], "Also keep the bundles and their artifacts as files">;

// run
def launch : Section<"Launch">;
defm kernel : Value<"kernel", "NAME", launch, [Run], "The kernel to run, where there are several">;
defm global : Value<"global", "SIZE", launch, [Run], "The global size: 1024, 64x64 or, with macros, N/TILEx8x8">;
defm local : Value<"local", "SIZE,...", launch, [Run], "Local sizes to try; auto leaves it to the driver">;
defm repeat : Value<"repeat", "N", launch, [Run], "Time this many runs (default 5)">;
defm seed : Value<"seed", "N", launch, [Run], "The seed of random buffers (default 1)">;
defm tolerance : Value<"tolerance", "X", launch, [Run], "The relative difference that floating outputs may have (default 1e-5)">;
defm print : Value<"print", "NAME", outputs, [Run], "Print all of an output; repeatable">;
defm save : Value<"save", "NAME=FILE", outputs, [Run], "Save an output's bytes, or with npy:PATH an array; repeatable">;
defm expect : Value<"expect", "NAME=FILE", launch, [Run], "Fail unless an output is as in this file, or in npy:PATH; repeatable">;
def check_bounds : Switch<"check-bounds">, In<launch, [Run], "Report each access that is out of bounds, and leave it out">;
def tuning_section : Section<"Tuning">;
defm where : Value<"where", "EXPRESSION", tuning_section, [Run], "Try only the variants for which this holds; repeatable">;
defm time_budget : Value<"time-budget", "SECONDS", tuning_section, [Run], "Try variants in random order, for about this long">;
defm resume : Value<"resume", "FILE", tuning_section, [Run], "Keep each variant's results in this file, and take those that it has">;
defm save_tuning : Value<"save-tuning", "FILE", tuning_section, [Run], "Add this device's best variant and local size to a tuning file">;
def csv : Switch<"csv">, In<outputs, [Run], "Print CSV">;
