#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

// State that threads share. No lock is held while a caller's code runs, and so none across a build.
namespace oclc::layer {

/// What the layer knows of some of the driver's objects, for as long as the application holds them.
template <typename Handle, typename Value>
class Tracked {
 public:
  void add(Handle handle, std::shared_ptr<Value> value) {
    std::lock_guard lock(mutex_);
    entries_[handle] = {std::move(value), 1};
  }

  /// Null for one that is not tracked.
  std::shared_ptr<Value> find(Handle handle) const {
    std::lock_guard lock(mutex_);
    auto entry = entries_.find(handle);
    return entry == entries_.end() ? nullptr : entry->second.value;
  }

  void retain(Handle handle) {
    std::lock_guard lock(mutex_);
    if (auto entry = entries_.find(handle); entry != entries_.end()) ++entry->second.references;
  }

  /// Returns the value if that was the last reference. Call it before the driver's, which may then give the
  /// handle to a new object.
  std::shared_ptr<Value> release(Handle handle) {
    std::lock_guard lock(mutex_);
    auto entry = entries_.find(handle);
    if (entry == entries_.end() || --entry->second.references != 0) return nullptr;
    return entries_.extract(entry).mapped().value;
  }

 private:
  struct Entry {
    std::shared_ptr<Value> value;
    size_t references = 0;
  };
  mutable std::mutex mutex_;
  std::unordered_map<Handle, Entry> entries_;
};

/// A value that one thread may replace while others read it.
template <typename Value>
class Replaceable {
 public:
  std::shared_ptr<const Value> get() const { return std::atomic_load(&value_); }
  void set(std::shared_ptr<const Value> value) { std::atomic_store(&value_, std::move(value)); }

  /// Where there is none yet, makes it. Threads that do so at once all get the same.
  template <typename Make>
  std::shared_ptr<const Value> getOrMake(Make make) {
    std::shared_ptr<const Value> known = get();
    if (known) return known;
    auto made = std::make_shared<const Value>(make());
    return std::atomic_compare_exchange_strong(&value_, &known, made) ? made : known;
  }

 private:
  std::shared_ptr<const Value> value_;
};

}  // namespace oclc::layer
