#pragma once

// OCLC_DEFINE_JSON(Type, member...) defines what OCLC_DECLARE_JSON declares.

#include <nlohmann/json.hpp>

#include <optional>

namespace oclc::json_members {

template <typename T>
void store(nlohmann::json& json, const char* name, const T& value) {
  json[name] = value;
}

template <typename T>
void store(nlohmann::json& json, const char* name, const std::optional<T>& value) {
  if (value) json[name] = *value;
}

template <typename T>
void take(const nlohmann::json& json, const char* name, T& value) {
  if (auto member = json.find(name); member != json.end()) member->get_to(value);
}

template <typename T>
void take(const nlohmann::json& json, const char* name, std::optional<T>& value) {
  if (auto member = json.find(name); member != json.end()) value = member->get<T>();
}

}  // namespace oclc::json_members

// NOLINTBEGIN(bugprone-macro-parentheses)
#define OCLC_STORE(member) oclc::json_members::store(json, #member, value.member);
#define OCLC_TAKE(member) oclc::json_members::take(json, #member, value.member);
#define OCLC_DEFINE_JSON(Type, ...)                                    \
  void to_json(nlohmann::json& json, const Type& value) {              \
    json = nlohmann::json::object();                                   \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(OCLC_STORE, __VA_ARGS__)) \
  }                                                                    \
  void from_json(const nlohmann::json& json, Type& value) {            \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(OCLC_TAKE, __VA_ARGS__))  \
  }
// NOLINTEND(bugprone-macro-parentheses)
