#pragma once

#include <map>
#include <set>
#include <string>

namespace rinkside {

// What the user asks for: components by id, and the prior scales that differ from the standard ones.
struct ModelSpec {
  std::set<std::string> components{};
  std::map<std::string, double> priors{};

  bool has(const std::string& component) const { return components.contains(component); }
  bool operator==(const ModelSpec&) const = default;
};

}  // namespace rinkside
