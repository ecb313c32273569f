#include "engine/model/component.h"

// Straight-line effects on skill of facts about a player. An unknown fact counts as average.
namespace rinkside {
namespace {

using Values = std::vector<std::optional<double>>;  // by player

// In tens of centimetres or kilograms.
template <std::optional<double> PersonFacts::* measure>
Values measures(const DataSet& data) {
  Values values(data.people.size());
  for (size_t player = 0; player < data.facts.size(); ++player) {
    if (const std::optional<double> value = data.facts[player].*measure) values[player] = *value / 10;
  }
  return values;
}

void describeTrait(Describer& model, const std::string& name, const Values& values) {
  double total = 0;
  int known = 0;
  for (const std::optional<double>& value : values) {
    total += value.value_or(0);
    known += value ? 1 : 0;
  }
  std::vector<double> centred;
  for (const std::optional<double>& value : values)
    centred.push_back(value.value_or(total / known) - total / known);
  const int effect = model.addCoefficient(name);
  for (const Outcome side : {Home, Away}) {
    model.add({.unknown = effect,
               .sign = side == Home ? 1.0F : -1.0F,
               .whose = ModelTerm::of(side),
               .covariate = name,
               .key = personKey(side),
               .byKey = weightsOf(centred, true)});
  }
}

Component trait(const std::string& id, const std::string& name, Values (*valuesOf)(const DataSet&),
                Obstacle missing) {
  const auto obstacle = [=](const DataSet& data, const ModelSpec& earlier) {
    if (!earlier.has("player")) return Obstacle::NeedsPlayer;
    Values values = valuesOf(data);
    std::erase(values, std::nullopt);
    return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end() ? missing : Obstacle::None;
  };
  return {.id = id,
          .priors = {{name}},
          .obstacle = obstacle,
          .describe = [=](Describer& model) { describeTrait(model, name, valuesOf(model.data)); },
          .seesNoChange = sameFacts};
}

}  // namespace

Component height() {
  return trait("height", "height", measures<&PersonFacts::height>, Obstacle::NoHeights);
}

Component weight() {
  return trait("weight", "weight", measures<&PersonFacts::weight>, Obstacle::NoWeights);
}

}  // namespace rinkside
