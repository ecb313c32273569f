#include "engine/model/components/ageing.h"

#include <chrono>
#include <numbers>

#include "engine/model/component.h"

namespace rinkside {
namespace {

std::optional<double> ageAt(const DataSet& data, int player, const Meeting& fight) {
  if (data.facts.empty() || data.facts[player].born == noDay) return std::nullopt;
  const std::chrono::sys_days midSeason = std::chrono::year(data.seasons[fight.season] + 1) / 1 / 1;
  const double day =
      fight.day != noDay ? fight.day : static_cast<double>(midSeason.time_since_epoch().count());
  const double age = (day - data.facts[player].born) / 365.25;
  return age >= believableAges.low && age <= believableAges.high ? std::optional(age) : std::nullopt;
}

void describeAgeing(Describer& model) {
  const AgeWaves average = averageWaves(knownAges(model.data));
  Unknown curve{.name = "age_wave",
                .structure = Structure::Independent,
                .prior = model.prior("sigma_age"),
                .typical = 0.5,
                .together = true};
  for (int wave = 1; wave <= sizeOf(average); ++wave) curve.labels.push_back(std::to_string(wave));
  ModelTerm term{.unknown = model.add(curve), .whose = ModelTerm::HomeLessAway, .covariate = "age"};
  for (const Meeting& fight : model.data.meetings) {
    const auto wavesOf = [&](int player) {
      const std::optional<double> age = ageAt(model.data, player, fight);
      return age ? wavesAt(*age) : average;
    };
    const AgeWaves home = wavesOf(fight.homePerson);
    const AgeWaves away = wavesOf(fight.awayPerson);
    Terms waves;
    for (int wave = 0; wave < sizeOf(average); ++wave)
      waves.push_back({wave, static_cast<float>(home[wave] - away[wave])});
    term.byRow.append(waves);
  }
  model.add(std::move(term));
}

}  // namespace

AgeWaves wavesAt(double age) {
  const auto [youngest, oldest] = believableAges;
  AgeWaves values{};
  for (int wave = 1; wave <= sizeOf(values); ++wave)
    values[wave - 1] =
        std::cos(wave * std::numbers::pi * (age - youngest) / (oldest - youngest)) / std::pow(wave, 1.5);
  return values;
}

std::vector<double> knownAges(const DataSet& data) {
  std::vector<double> ages;
  for (const Meeting& fight : data.meetings) {
    for (const Outcome side : sides) {
      if (const std::optional<double> age = ageAt(data, fight.person(side), fight)) ages.push_back(*age);
    }
  }
  return ages;
}

AgeWaves averageWaves(std::span<const double> ages) {
  AgeWaves average{};
  for (const double age : ages) {
    std::ranges::transform(average, wavesAt(age), average.begin(),
                           [&](double sum, double value) { return sum + value / sizeOf(ages); });
  }
  return average;
}

Component ageing() {
  return {.id = "age",
          .priors = {{"sigma_age", Prior::HalfNormal}},
          .obstacle =
              [](const DataSet& data, const ModelSpec&) {
                return knownAges(data).empty() ? Obstacle::NoBirthDates : Obstacle::None;
              },
          .describe = describeAgeing,
          .seesNoChange = sameFacts};
}

}  // namespace rinkside
