#include "engine/inference/walk_forward.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "engine/data/selection.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/model/components.h"
#include "engine/sampling/approximate.h"

namespace rinkside {
namespace {

constexpr int leastRefitDraws = 300;
constexpr double growthBetweenRefits = 1.25;
constexpr int earlierSeasonsWithDrift = 4;  // older results have faded to nothing
constexpr int mostStaleDays = 7;

// Days that follow one run of the sampler.
struct Stretch {
  int season = 0;
  int firstDay = 0;
  int endDay = 0;
};

// The columns of the unknowns that enter no predictor, and that families use in their own ways.
std::vector<int> familyCoefficients(const Model& model) {
  const Description& description = *model.description;
  std::vector<int> columns;
  for (int unknown = 0; unknown < sizeOf(description.unknowns); ++unknown) {
    if (description.unknowns[unknown].structure == Structure::Fixed &&
        !std::ranges::contains(description.terms, unknown, &ModelTerm::unknown))
      std::ranges::copy(model.placements[unknown].sampled.columns, std::back_inserter(columns));
  }
  return columns;
}

class Walk {
 public:
  Walk(const DataSet& data, const ModelSpec& spec, std::span<const Day> days, const WalkSettings& settings)
      : data_(data),
        spec_(spec),
        days_(days),
        settings_(settings),
        drifts_(applicable(spec, data).has("drift")) {
    for (int row = 0; row < data.rows(); ++row) rowsByDay_[data.meetings[row].day].push_back(row);
  }

  std::vector<Stretch> stretches() const {
    std::vector<Stretch> all;
    double resultsAtRefit = 0;
    std::vector<int> resultsBySeason(data_.seasons.size());
    auto next = rowsByDay_.begin();
    for (int index = 0; index < sizeOf(days_); ++index) {
      for (; next != rowsByDay_.end() && next->first < days_[index]; ++next) {
        for (const int row : next->second)
          resultsBySeason[data_.meetings[row].season] += data_.hasResult(row) ? 1 : 0;
      }
      int season = 0;
      for (const int row : (next == rowsByDay_.end() ? std::prev(next) : next)->second)
        season = std::max(season, data_.meetings[row].season);
      const int results =
          std::reduce(resultsBySeason.begin() + firstSeasonFor(season), resultsBySeason.end());
      if (all.empty() || settings_.refitsDaily || season != all.back().season ||
          results > growthBetweenRefits * resultsAtRefit) {
        all.push_back({season, index});
        resultsAtRefit = results;
      }
      all.back().endDay = index + 1;
    }
    return all;
  }

  void follow(const Stretch& stretch, const std::function<void(const Morning&)>& visit,
              const std::stop_token& stop) const {
    const int firstSeason = firstSeasonFor(stretch.season);
    const DataSet seasons = seasonsOf(data_, firstSeason, stretch.season);
    std::vector<int> rowInSeasons;
    int kept = 0;
    for (const Meeting& meeting : data_.meetings)
      rowInSeasons.push_back(meeting.season >= firstSeason && meeting.season <= stretch.season ? kept++
                                                                                               : noRow);

    Posterior posterior{.model = {}, .draws = {}, .seed = settings_.seed, .threads = 1};
    bool converged = false;
    Day updatedOn = noDay;
    for (int index = stretch.firstDay; index < stretch.endDay; ++index) {
      const Day day = days_[index];
      if (!posterior.model || isStale(updatedOn, day)) {
        const auto model = std::make_shared<const Model>(buildModel(morningOf(day, seasons), spec_));
        if (std::optional<Draws> updated = quickUpdate(posterior, *model, day)) {
          posterior.draws = std::move(*updated);
        } else if (const FitPointer fit = refit(model, randomBitsAt(settings_.seed, day),
                                                std::max(leastRefitDraws, settings_.draws), stop)) {
          posterior.draws = fit->draws.thinned(std::max(leastRefitDraws, settings_.draws));
          converged = fit->convergence.converged();
        }
        posterior.model = model;
        updatedOn = day;
      }
      if (stop.stop_requested()) return;
      visit({day, index, posterior, converged, rowInSeasons});
    }
  }

 private:
  int firstSeasonFor(int season) const { return drifts_ ? std::max(0, season - earlierSeasonsWithDrift) : 0; }

  DataPointer morningOf(Day day, const DataSet& seasons) const {
    DataSet known = knownOn(day, seasons);
    for (Meeting& game : known.meetings) {
      if (!settings_.knowsStarters && game.day >= day) game.awayPerson = game.homePerson = nobody;
    }
    return std::make_shared<const DataSet>(std::move(known));
  }

  // A few days' news of other fighters can wait. A team plays so often that its news cannot.
  bool isStale(Day updatedOn, Day day) const {
    if (data_.kind == DataKind::Games || day - updatedOn >= mostStaleDays || !rowsByDay_.contains(day))
      return true;
    std::set<int> seen;
    for (auto entry = rowsByDay_.lower_bound(updatedOn); entry->first < day; ++entry) {
      for (const int row : entry->second)
        seen.insert({data_.meetings[row].awayPerson, data_.meetings[row].homePerson});
    }
    return std::ranges::any_of(rowsByDay_.at(day), [&](int row) {
      return seen.contains(data_.meetings[row].awayPerson) || seen.contains(data_.meetings[row].homePerson);
    });
  }

  std::optional<Draws> quickUpdate(const Posterior& earlier, const Model& model, Day day) const {
    if (!earlier.model || earlier.model->spec != model.spec ||
        earlier.model->latent.columns != model.latent.columns)
      return std::nullopt;
    Random random(settings_.seed, Stream::Refit, day);
    return approximateUpdate(model.latent, earlier.draws, familyCoefficients(model), settings_.draws, random);
  }

  const DataSet& data_;
  const ModelSpec& spec_;
  std::span<const Day> days_;
  const WalkSettings& settings_;
  bool drifts_;
  std::map<Day, std::vector<int>> rowsByDay_;
};

}  // namespace

void walkForward(const DataSet& data, const ModelSpec& spec, std::span<const Day> days,
                 const WalkSettings& settings, const std::function<void(const Morning&)>& visit,
                 const std::stop_token& stop, const Progress& progress) {
  const Walk walk(data, spec, days, settings);
  const std::vector<Stretch> stretches = walk.stretches();
  std::atomic<int> done = 0;
  const auto visitAndReport = [&](const Morning& morning) {
    visit(morning);
    if (progress) progress(static_cast<double>(++done) / sizeOf(days));
  };
  parallelFor(sizeOf(stretches), settings.threads, [&](int index) {
    if (!stop.stop_requested()) walk.follow(stretches[index], visitAndReport, stop);
  });
  if (stop.stop_requested()) throw Stopped();
}

}  // namespace rinkside
