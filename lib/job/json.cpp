#include "job/json.hpp"

#include "bundle/artifact_kinds.hpp"
#include "bundle/reader.hpp"
#include "bundle/writer.hpp"
#include "job/json_members.hpp"

namespace oclc::bundle {

NLOHMANN_JSON_SERIALIZE_ENUM(ArgumentKind, {{ArgumentKind::Scalar, "scalar"},
                                            {ArgumentKind::Vector, "vector"},
                                            {ArgumentKind::Struct, "struct"},
                                            {ArgumentKind::Pointer, "pointer"},
                                            {ArgumentKind::Image, "image"},
                                            {ArgumentKind::Sampler, "sampler"},
                                            {ArgumentKind::Pipe, "pipe"},
                                            {ArgumentKind::Queue, "queue"}})
NLOHMANN_JSON_SERIALIZE_ENUM(AddressSpace, {{AddressSpace::Private, "private"},
                                            {AddressSpace::Global, "global"},
                                            {AddressSpace::Constant, "constant"},
                                            {AddressSpace::Local, "local"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Access, {{Access::None, "none"},
                                      {Access::ReadOnly, "read_only"},
                                      {Access::WriteOnly, "write_only"},
                                      {Access::ReadWrite, "read_write"}})

void to_json(nlohmann::json& json, ArtifactKind kind) { json = infoOf(kind).name; }
void from_json(const nlohmann::json& json, ArtifactKind& kind) { kind = kindNamed(json.get<std::string>()); }

OCLC_DEFINE_JSON(Argument, name, type, baseType, kind, size, addressSpace, access, qualifiers)
OCLC_DEFINE_JSON(Resources, registers, scalarRegisters, spillBytes, privateBytes, localBytes, codeBytes)
OCLC_DEFINE_JSON(Kernel, name, arguments, requiredWorkGroupSize, localMemory, constantMemory, resources)
OCLC_DEFINE_JSON(Reflection, kernels, extensions)
OCLC_DEFINE_JSON(Define, name, value, parameters)
OCLC_DEFINE_JSON(Settings, defines, options)
OCLC_DEFINE_JSON(TargetRule, pattern, settings)
OCLC_DEFINE_JSON(SpecConstant, name, type, defaultValue)
OCLC_DEFINE_JSON(TestedMacro, name, defined)
OCLC_DEFINE_JSON(Assumptions, deviceMacros, minVersion, maxVersion, identifiers, fixedMacros,
                 unverifiableMacros, hasUnknownIdentifiers, sameStandards)
OCLC_DEFINE_JSON(Property, name, value)
OCLC_DEFINE_JSON(Artifact, kind, target, architecture, addressBits, spirvVersion, platform, driverVersion,
                 instructionSet, variant, profile, sourceHash, assumptions, reflection, properties, config,
                 forTarget)
OCLC_DEFINE_JSON(VariantAxis, name, values)
OCLC_DEFINE_JSON(LocalSize, kernel, lengths)
OCLC_DEFINE_JSON(Tuning, device, type, architecture, vendor, variant, localSizes)
OCLC_DEFINE_JSON(Program, name, options, defines, variants, specConstants, switches, vendorOptions,
                 targetRules, tunings)
OCLC_DEFINE_JSON(Device, platform, name, vendor, type, driverVersion, instructionSet, architecture, version,
                 languageVersions, spirvVersions, extensions, features, embeddedProfile, littleEndian,
                 imageSupport, unevenGroups, addressBits, localMemorySize, constantBufferSize,
                 constantArguments, readImageArguments, writeImageArguments, samplers, parameterSize,
                 workGroupSize, workItemSizes)

}  // namespace oclc::bundle

namespace oclc {

NLOHMANN_JSON_SERIALIZE_ENUM(Severity, {{Severity::Note, "note"},
                                        {Severity::Warning, "warning"},
                                        {Severity::Error, "error"}})

OCLC_DEFINE_JSON(Location, file, line, column)
OCLC_DEFINE_JSON(ColumnRange, begin, end)
OCLC_DEFINE_JSON(FixIt, begin, end, replacement)
OCLC_DEFINE_JSON(Diagnostic, severity, location, message, rule, flag, sourceLine, ranges, includeStack,
                 fixIts, notes)
OCLC_DEFINE_JSON(Result, status, dependencies, diagnostics, toolLog, kernelLocations)

std::string serialize(const Result& result) {
  std::string bytes;
  nlohmann::json::to_cbor(nlohmann::json(result), bytes);
  // The artifact is most of a result, and a bundle holds it at a fraction of a document's cost.
  return std::to_string(bytes.size()) + ":" + bytes +
         bundle::write({}, {{result.artifact, result.bytes}}, bundle::Compression::None);
}

Result deserializeResult(std::string_view bytes) {
  size_t start = bytes.find(':') + 1;
  size_t size = std::stoull(std::string(bytes.substr(0, start)));
  auto result = nlohmann::json::from_cbor(bytes.substr(start, size)).get<Result>();
  bundle::Reader reader(bytes.substr(start + size));
  result.artifact = reader.artifact(reader.artifacts().front());
  std::string unused;
  result.bytes = reader.code(reader.artifacts().front(), unused);
  return result;
}

}  // namespace oclc
