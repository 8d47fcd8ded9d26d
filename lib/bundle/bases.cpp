// This is facility location, solved greedily. The bases form trees of three levels: a root, the branches that
// are compressed against it, and leaves, which are compressed against a root and at most one of its branches.
#include "bundle/bases.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/assert.hpp"
#include "bundle/format.hpp"

namespace oclc::bundle {
namespace {

/// Hashes of the content's runs of eight bytes. The same runs are sampled in every content.
std::vector<uint64_t> sampledShingles(std::string_view content, uint64_t oneIn) {
  constexpr uint64_t mixer = 0x9e3779b97f4a7c15;
  const uint64_t limit = UINT64_MAX / oneIn;
  std::vector<uint64_t> hashes;
  for (size_t at = 0; at + sizeof(uint64_t) <= content.size(); ++at) {
    uint64_t hash = format::readLittleEndian<uint64_t>(&content[at]) * mixer;
    hash = (hash ^ hash >> 32) * mixer;
    if (hash <= limit) hashes.push_back(hash);
  }
  std::sort(hashes.begin(), hashes.end());
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  return hashes;
}

/// Estimates compressed sizes, as the number of a content's shingles that its bases lack.
class Costs {
 public:
  static constexpr int64_t forbidden = INT32_MAX;

  explicit Costs(const std::vector<std::string_view>& contents)
      : count_(contents.size()), costs_(count_ * count_ * count_) {
    constexpr size_t samples = 4096;
    size_t largest = 0;
    for (std::string_view content : contents) largest = std::max(largest, content.size());
    std::vector<std::vector<uint64_t>> shingles;
    std::unordered_map<uint64_t, uint64_t> owners;
    for (size_t place = 0; place < count_; ++place)
      for (uint64_t hash : shingles.emplace_back(sampledShingles(contents[place], largest / samples + 1)))
        owners[hash] |= bit(place);

    for (size_t place = 0; place < count_; ++place) {
      std::map<uint64_t, int64_t> byOwners;
      for (uint64_t hash : shingles[place]) ++byOwners[owners[hash]];
      alone_.push_back(static_cast<int64_t>(shingles[place].size()));
      fill(place, {byOwners.begin(), byOwners.end()}, contents);
    }
  }

  int64_t alone(size_t place) const { return alone_[place]; }
  /// With the root alone, where the branch is the root.
  int64_t with(size_t place, size_t root, size_t branch) const {
    return costs_[(place * count_ + root) * count_ + branch];
  }

 private:
  static uint64_t bit(size_t place) { return uint64_t{1} << place; }

  void fill(size_t place, const std::vector<std::pair<uint64_t, int64_t>>& byOwners,
            const std::vector<std::string_view>& contents) {
    const size_t own = contents[place].size();
    for (size_t root = 0; root < count_; ++root) {
      for (size_t branch = 0; branch <= root; ++branch) {
        size_t total = contents[root].size() + (branch == root ? 0 : contents[branch].size()) + own;
        int64_t cost = 0;
        for (const auto& [owners, number] : byOwners)
          cost += (owners & (bit(root) | bit(branch))) == 0 ? number : 0;
        if (total > format::maxChainFactor * own) cost = forbidden;
        costs_[(place * count_ + root) * count_ + branch] =
            costs_[(place * count_ + branch) * count_ + root] = cost;
      }
    }
  }

  size_t count_;
  std::vector<int64_t> alone_;
  std::vector<int64_t> costs_;
};

class Forest {
 public:
  explicit Forest(const std::vector<std::string_view>& contents) : costs_(contents) {
    for (size_t place = 0; place < contents.size(); ++place)
      nodes_.push_back({Role::Leaf, {}, costs_.alone(place)});
  }

  /// Adds the root or branch that saves most. Returns whether one saves anything.
  bool grow() {
    int64_t most = 0;
    std::pair<size_t, size_t> best;
    for (size_t root = 0; root < nodes_.size(); ++root) {
      for (size_t branch = 0; branch < nodes_.size(); ++branch) {
        if (nodes_[root].role == Role::Branch || nodes_[branch].role != Role::Leaf) continue;
        int64_t saved = 0;
        for (size_t place = 0; place < nodes_.size(); ++place)
          saved += nodes_[place].cost - nodeWith(place, root, branch).cost;
        if (saved <= most) continue;
        most = saved;
        best = {root, branch};
      }
    }
    if (most == 0) return false;
    for (size_t place = 0; place < nodes_.size(); ++place)
      nodes_[place] = nodeWith(place, best.first, best.second);
    return true;
  }

  std::vector<BaseChoice> choices() const {
    std::vector<BaseChoice> choices;
    for (Role role : {Role::Root, Role::Branch, Role::Leaf})
      for (size_t place = 0; place < nodes_.size(); ++place)
        if (nodes_[place].role == role) choices.push_back({place, nodes_[place].base});
    return choices;
  }

 private:
  enum class Role { Root, Branch, Leaf };
  struct Node {
    Role role;
    std::optional<size_t> base;
    int64_t cost;
  };

  /// What the node would become, if those two were a root and its branch.
  Node nodeWith(size_t place, size_t root, size_t branch) const {
    if (place == root) return {Role::Root, {}, costs_.alone(place)};
    if (place == branch) return {Role::Branch, root, costs_.with(place, root, root)};
    Node node = nodes_[place];
    for (size_t base : {root, branch})
      if (int64_t cost = costs_.with(place, root, base); node.role == Role::Leaf && cost < node.cost)
        node = {Role::Leaf, base, cost};
    return node;
  }

  Costs costs_;
  std::vector<Node> nodes_;
};

}  // namespace

std::vector<BaseChoice> chooseBases(const std::vector<std::string_view>& contents) {
  OCLC_ASSERT(contents.size() <= maxAlike);
  Forest forest(contents);
  while (forest.grow()) continue;
  return forest.choices();
}

}  // namespace oclc::bundle
