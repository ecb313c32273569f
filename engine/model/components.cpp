#include "engine/model/components.h"

#include <stdexcept>

#include "engine/model/column_terms.h"

namespace rinkside {
namespace {

template <class Test>
const Preset* presetWhere(DataKind kind, const Test& test) {
  const auto found = std::ranges::find_if(presetsFor(kind), test);
  return found == presetsFor(kind).end() ? nullptr : &*found;
}

std::vector<Component> withColumns(DataKind kind, const ModelSpec& spec) {
  std::vector<Component> all = kindOf(kind).components;
  for (const std::string& id : spec.components) {
    if (const std::optional<ColumnTerm> term = ColumnTerm::withId(id))
      all.push_back(componentOf(*term, kindOf(kind)));
  }
  return all;
}

Obstacle obstacleOf(const Component& component, const DataSet& data, const ModelSpec& earlier) {
  return component.obstacle ? component.obstacle(data, earlier) : Obstacle::None;
}

}  // namespace

std::vector<Component> componentsFor(DataKind kind, const ModelSpec& spec) {
  std::vector<Component> all = withColumns(kind, spec);
  std::erase_if(all, [](const Component& component) { return component.always; });
  return all;
}

const std::vector<Preset>& presetsFor(DataKind kind) {
  return kindOf(kind).presets;
}

const Preset& defaultPreset(DataKind kind) {
  return presetsFor(kind).back();
}

const Preset* findPreset(DataKind kind, const std::string& id) {
  return presetWhere(kind, [&](const Preset& preset) { return preset.id == id; });
}

const Preset* presetMatching(DataKind kind, const ModelSpec& spec) {
  return presetWhere(kind, [&](const Preset& preset) { return preset.components == spec.components; });
}

bool isComponent(DataKind kind, const std::string& id) {
  return std::ranges::contains(componentsFor(kind, {{id}}), id, &Component::id);
}

void setComponent(DataKind kind, ModelSpec& spec, const std::string& id, bool on) {
  spec.components.erase(id);
  if (!on) return;
  spec.components.insert(id);
  for (const Component& component : kindOf(kind).components) {
    if (component.id == id) spec.components.erase(component.replaces);
    if (component.replaces == id) spec.components.erase(component.id);
  }
}

Obstacle obstacleTo(const std::string& component, const ModelSpec& spec, const DataSet& data) {
  ModelSpec with = spec;
  with.components.insert(component);
  ModelSpec earlier;
  for (const Component& candidate : componentsFor(data.kind, with)) {
    if (!with.has(candidate.id)) continue;
    const Obstacle obstacle = obstacleOf(candidate, data, earlier);
    if (candidate.id == component) return obstacle;
    if (obstacle == Obstacle::None) earlier.components.insert(candidate.id);
  }
  throw std::invalid_argument("unknown component " + component);
}

ModelSpec applicable(const ModelSpec& spec, const DataSet& data) {
  ModelSpec result;
  for (const Component& component : componentsFor(data.kind, spec)) {
    if (spec.has(component.id) && obstacleOf(component, data, result) == Obstacle::None)
      result.components.insert(component.id);
  }
  for (const Prior& prior : priorsOf(data.kind, result)) {
    if (const auto scale = spec.priors.find(prior.id);
        scale != spec.priors.end() && scale->second != prior.scale)
      result.priors.insert(*scale);
    if (const auto centre = spec.centres.find(prior.id);
        centre != spec.centres.end() && centre->second != prior.centre)
      result.centres.insert(*centre);
  }
  return result;
}

bool sameInputs(const DataSet& a, const DataSet& b, const ModelSpec& spec) {
  if (&a == &b) return true;
  const auto keys = [](const DataSet& data) {
    return std::tie(data.kind, data.seasons, data.teams, data.people, data.meetings, data.franchises);
  };
  if (keys(a) != keys(b) || !std::ranges::equal(a.standardColumns(), b.standardColumns())) return false;
  return std::ranges::all_of(componentsFor(a.kind, spec), [&](const Component& component) {
    if (const std::optional<ColumnTerm> term = ColumnTerm::withId(component.id))
      return columnNamed(a, term->column) == columnNamed(b, term->column);
    return !spec.has(component.id) || component.seesNoChange == nullptr || component.seesNoChange(a, b);
  });
}

std::vector<Prior> priorsOf(DataKind kind, const ModelSpec& spec) {
  std::vector<Prior> priors;
  for (const Component& component : withColumns(kind, spec)) {
    if (!component.always && !spec.has(component.id)) continue;
    for (const Prior& prior : component.priors) {
      if ((prior.onlyWith.empty() || spec.has(prior.onlyWith)) && !spec.has(prior.notWith))
        priors.push_back(prior);
    }
  }
  return priors;
}

std::vector<Prior> everyPrior(DataKind kind, const ModelSpec& spec) {
  std::vector<Prior> priors;
  for (const Component& component : withColumns(kind, spec))
    priors.insert(priors.end(), component.priors.begin(), component.priors.end());
  return priors;
}

Description describe(const DataSet& data, const ModelSpec& spec) {
  Describer model(data, spec, everyPrior(data.kind, spec));
  model.description.families = kindOf(data.kind).families;
  for (const Component& component : withColumns(data.kind, spec)) {
    if (component.describe && (component.always || spec.has(component.id))) component.describe(model);
  }
  return std::move(model.description);
}

}  // namespace rinkside
