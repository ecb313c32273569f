#include "engine/inference/invented/names.h"

#include <chrono>
#include <numeric>

#include "engine/math/scalar.h"

namespace rinkside {
namespace {

using Words = std::vector<std::string>;

// Pairs up two lists, whose lengths must have no common factor, and numbers any that come round again.
Words combined(const Words& firsts, const Words& seconds, int count) {
  Words names;
  for (int index = 0; index < count; ++index) {
    std::string& name = names.emplace_back(firsts[index % firsts.size()]);
    name.append(1, ' ').append(seconds[index % seconds.size()]);
    if (const int round = index / (sizeOf(firsts) * sizeOf(seconds)); round > 0)
      name.append(1, ' ').append(std::to_string(round + 1));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::vector<std::string> inventedTeams(int count) {
  return combined({"Alder Bay", "Brightmoor", "Cinder Falls", "Dunmarsh", "Elkhollow", "Frostwick",
                   "Glenvarra", "Harrowmere", "Ironwater", "Juniper Flats", "Kestrel Point", "Larkfield",
                   "Mossgate", "Northwold", "Otter Reach", "Pinemarch"},
                  {"Herons", "Lynx", "Foundry", "Muskrats", "Stags", "Glaciers", "Pipers", "Loons", "Anvils",
                   "Martens", "Gales", "Badgers", "Ravens", "Caribou", "Paddlers", "Owls", "Voyagers"},
                  count);
}

std::vector<std::string> inventedPeople(int count) {
  Words surnames;
  for (const char* end : {"berg", "court", "dale", "ovic", "quist", "well", "anen"}) {
    for (const char* start : {"Ald", "Brav", "Corm", "Drust", "Eln", "Falk", "Grem", "Holm", "Isk", "Jorv",
                              "Kald", "Lorn", "Mosk", "Nerv", "Orm", "Prest", "Rusk", "Stell", "Torv"}) {
      surnames.push_back(std::string(start) + end);
    }
  }
  return combined(
      {"Anton", "Basil", "Cole", "Dario", "Emil", "Felix", "Gus", "Hugo", "Ivan",  "Jonas", "Kai", "Luc",
       "Marek", "Nils",  "Otto", "Pavel", "Remy", "Sami",  "Teo", "Ulf",  "Viggo", "Wade",  "Yann"},
      surnames, count);
}

std::vector<int> inventedSeasons(int count) {
  std::vector<int> years(count);
  std::ranges::iota(years, 2026 - count);
  return years;
}

Day openingDay(int season) {
  return static_cast<Day>(
      std::chrono::sys_days(std::chrono::year(season) / 10 / 10).time_since_epoch().count());
}

}  // namespace rinkside
