#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// The next header needs the one above.
#include <aclapi.h>

#include <memory>
#include <system_error>

#include "loader/platform.hpp"

namespace oclc::loader {
namespace {

struct CloseValid {
  void operator()(HANDLE handle) const {
    if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
  }
};
using Handle = std::unique_ptr<void, CloseValid>;

std::wstring wide(const std::string& text) {
  std::wstring result(text.size(), L'\0');
  int size = static_cast<int>(text.size());
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  int size = static_cast<int>(text.size());
  result.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr));
  return result;
}

[[noreturn]] void fail(const char* action, const std::string& path, DWORD error = GetLastError()) {
  throw FolderError(std::string("cannot ") + action + " '" + path +
                    "': " + std::system_category().message(static_cast<int>(error)));
}

/// The user, or one who can act as the user in any case.
bool isTrusted(PSID identity) {
  for (WELL_KNOWN_SID_TYPE known : {WinLocalSystemSid, WinBuiltinAdministratorsSid, WinCreatorOwnerRightsSid})
    if (IsWellKnownSid(identity, known)) return true;
  HANDLE token = nullptr;
  if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return false;
  Handle owner(token);
  struct {
    TOKEN_USER user;
    char identity[SECURITY_MAX_SID_SIZE];
  } answer{};
  DWORD size = 0;
  return GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size) &&
         EqualSid(identity, answer.user.User.Sid);
}

bool letsOthersWrite(PACL list) {
  constexpr ACCESS_MASK writing = FILE_WRITE_DATA | FILE_APPEND_DATA | FILE_DELETE_CHILD | WRITE_DAC |
                                  WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
  if (!list) return true;
  void* place = nullptr;
  for (DWORD i = 0; GetAce(list, i, &place); ++i) {
    auto* rule = static_cast<ACCESS_ALLOWED_ACE*>(place);
    bool allows = rule->Header.AceType == ACCESS_ALLOWED_ACE_TYPE ||
                  rule->Header.AceType == ACCESS_ALLOWED_CALLBACK_ACE_TYPE;
    if (allows && !(rule->Header.AceFlags & INHERIT_ONLY_ACE) && (rule->Mask & writing) &&
        !isTrusted(&rule->SidStart))
      return true;
  }
  return false;
}

/// Returns the file's size.
uint64_t requireTrusted(HANDLE file, const std::string& path) {
  BY_HANDLE_FILE_INFORMATION status{};
  if (!GetFileInformationByHandle(file, &status)) fail("examine", path);
  if (status.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
    throw FolderError("'" + path + "' is a symbolic link");
  PSID owner = nullptr;
  PACL list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  DWORD error = GetSecurityInfo(file, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                                &owner, nullptr, &list, nullptr, &descriptor);
  if (error != ERROR_SUCCESS) fail("examine", path, error);
  bool isOwn = owner && isTrusted(owner);
  bool isShared = letsOthersWrite(list);
  LocalFree(descriptor);
  if (!isOwn) throw FolderError("another user owns '" + path + "'");
  if (isShared) throw FolderError("other users can write to '" + path + "'");
  return uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow;
}

Handle openFile(const std::string& path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags = 0) {
  return Handle(CreateFileW(wide(path).c_str(), access, sharing, nullptr, disposition,
                            flags | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
}

double seconds(FILETIME time) {
  return static_cast<double>(uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) / 1e7;
}

FILETIME now() {
  FILETIME time{};
  GetSystemTimeAsFileTime(&time);
  return time;
}

constexpr DWORD sharedUse = FILE_SHARE_READ | FILE_SHARE_WRITE;

}  // namespace

std::string environmentVariable(const char* name) {
  std::wstring value(GetEnvironmentVariableW(wide(name).c_str(), nullptr, 0), L'\0');
  DWORD size = GetEnvironmentVariableW(wide(name).c_str(), value.data(), static_cast<DWORD>(value.size()));
  return size < value.size() ? narrow({value.data(), size}) : "";
}

std::string defaultCacheFolder() {
  std::string base = environmentVariable("LOCALAPPDATA");
  return base.empty() ? "" : base + "\\oclc\\programs";
}

void* findOpenClFunction(const char* name) {
  HMODULE library = GetModuleHandleW(L"OpenCL.dll");
  return library ? findFunction(library, name) : nullptr;
}

void* openLoadedOpenCl() {
  HMODULE library = nullptr;
  GetModuleHandleExW(0, L"OpenCL.dll", &library);
  return library;
}

void* findFunction(void* library, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

std::FILE* openForReading(const std::string& path) { return _wfopen(wide(path).c_str(), L"rbN"); }

uint64_t processId() { return GetCurrentProcessId(); }

PrivateFolder::PrivateFolder(std::string path) : path_(std::move(path)) {
  for (size_t end = 0; end != std::string::npos;) {
    end = path_.find_first_of("/\\", end + 1);
    CreateDirectoryW(wide(path_.substr(0, end)).c_str(), nullptr);
  }
  // While it is open without FILE_SHARE_DELETE, no other folder can take its name.
  Handle folder = openFile(path_, GENERIC_READ, sharedUse, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (folder.get() == INVALID_HANDLE_VALUE) fail("open", path_);
  requireTrusted(folder.get(), path_);
  handle_ = reinterpret_cast<intptr_t>(folder.release());
}

PrivateFolder::~PrivateFolder() { CloseHandle(reinterpret_cast<HANDLE>(handle_)); }

std::optional<Bytes> PrivateFolder::read(const std::string& name, uint64_t limit) const {
  std::string path = path_ + "\\" + name;
  Handle file = openFile(path, GENERIC_READ, sharedUse | FILE_SHARE_DELETE, OPEN_EXISTING);
  if (file.get() == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return std::nullopt;
  if (file.get() == INVALID_HANDLE_VALUE) fail("open", path);
  uint64_t size = requireTrusted(file.get(), path);
  if (size > limit || size > MAXDWORD) return std::nullopt;
  std::string bytes(static_cast<size_t>(size), '\0');
  DWORD done = 0;
  if (!ReadFile(file.get(), bytes.data(), static_cast<DWORD>(size), &done, nullptr)) fail("read", path);
  bytes.resize(done);
  FILETIME time = now();
  SetFileTime(openFile(path, FILE_WRITE_ATTRIBUTES, sharedUse | FILE_SHARE_DELETE, OPEN_EXISTING).get(),
              nullptr, nullptr, &time);
  return Bytes::of(std::move(bytes));
}

void PrivateFolder::replace(const std::string& name, const std::string& temporaryName,
                            std::string_view bytes) const {
  std::string temporary = path_ + "\\" + temporaryName;
  Handle file = openFile(temporary, GENERIC_WRITE, 0, CREATE_NEW);
  if (file.get() == INVALID_HANDLE_VALUE) fail("write to", path_);
  DWORD done = 0;
  if (WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &done, nullptr) &&
      done == bytes.size()) {
    file.reset();
    if (MoveFileExW(wide(temporary).c_str(), wide(path_ + "\\" + name).c_str(), MOVEFILE_REPLACE_EXISTING))
      return;
  }
  DWORD error = GetLastError();
  file.reset();
  remove(temporaryName);
  fail("write to", path_, error);
}

void PrivateFolder::remove(const std::string& name) const { DeleteFileW(wide(path_ + "\\" + name).c_str()); }

std::vector<PrivateFolder::File> PrivateFolder::list() const {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(wide(path_ + "\\*").c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) fail("list", path_);
  std::unique_ptr<void, decltype(&FindClose)> owner(search, FindClose);
  std::vector<File> files;
  do {
    if (!(entry.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)))
      files.push_back({narrow(entry.cFileName), uint64_t{entry.nFileSizeHigh} << 32 | entry.nFileSizeLow,
                       seconds(now()) - seconds(entry.ftLastWriteTime)});
  } while (FindNextFileW(search, &entry));
  return files;
}

}  // namespace oclc::loader
