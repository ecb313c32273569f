#pragma once

#include <QVariantMap>

#include "app/import/importer.h"
#include "app/import/players_file.h"
#include "app/project/kept_chart.h"
#include "app/project/lesson.h"
#include "app/project/team_styles.h"
#include "app/text/nouns.h"
#include "engine/data/selection.h"
#include "engine/inference/comparison.h"
#include "engine/inference/held_out.h"
#include "engine/inference/invented/leagues.h"
#include "engine/league/schedule.h"
#include "engine/league/season.h"
#include "engine/league/series.h"

namespace rinkside {

// The rows and everything that decides which of them a model sees.
struct DataChoices {
  std::shared_ptr<const Import> import;
  std::shared_ptr<const std::vector<PlayerEntry>> players{};
  std::vector<NameEdit> nameEdits{};
  League league{};
  Selection selection{.regularOnly = true};
  std::map<GameKey, std::pair<int, int>> points{};  // away and home, in place of the rules'

  std::map<int, int> seasonLengths{};  // games per team by starting year, to which a schedule is filled in

  std::map<std::string, DataColumn::Known> known{};  // by column, where the importer judged wrongly
  std::map<GameKey, ResultEdit> results{};
  bool rulesConfirmed = true;  // false while a league's points are only assumed
  std::string chanceColumn{};  // empty for the one that its name suggests

  bool operator==(const DataChoices&) const = default;
};

// Everything that the user has chosen. Copies are cheap, and an edit is a new copy.
struct Project {
  static Project from(Import import, QString title);

  DataKind kind() const { return data.import->data.kind; }
  QStringList inputs() const {
    return playersSource.isEmpty() ? sources : sources + QStringList{playersSource};
  }

  QString title;
  QStringList sources{};  // paths, for reloading
  QString playersSource{};
  ImportOptions importOptions{};
  std::shared_ptr<const Truth> truth{};  // of simulated data
  DataChoices data;
  ModelSpec spec{};
  std::set<std::string> terms{};  // columns that have a checkbox, ticked or not
  Nouns nouns{};
  FitSettings settings{};
  WhatIf whatIf{};
  bool publishedOvertime = false;
  Day resultsBeforeReload = noDay;  // the day of the last one
  TeamStyles teamStyles{};
  std::vector<KeptChart> keptCharts{};
  std::optional<ModelSpec> held{};  // a model whose fit is drawn behind the present one's
  std::vector<Lesson> lessons{};
  QString student{};

  bool operator==(const Project&) const = default;
};

struct PreparedData {
  DataPointer everything;  // every row, as edited
  DataPointer forModel;
  DataPointer forTable;  // the same rows with points overridden, which never needs a refit
  Competition competition;
  ScheduleCheck schedule;  // of the last season
  int filledFixtures = 0;
  std::vector<PlayoffGame> playoffs;  // of the last season, with forModel's teams, whether fitted or not
  PlayerMatches players;
  QStringList notes;
  QStringList doubts;  // those of the notes that belong beside a table
};

PreparedData prepare(const DataChoices& choices);

// Which page and charts were showing, and their options.
using ViewState = QVariantMap;

// Throws InputError if there is nothing to fit, or the draws would not fit in memory.
std::shared_ptr<const Model> modelToFit(const DataPointer& data, const ModelSpec& spec,
                                        const FitSettings& settings);

// Where a prior's centre may be put.
Interval centresOf(const Prior& prior);

// Whether the fit is the one that these would give.
bool isFitOf(const Fit& fit, const DataSet& data, const ModelSpec& spec, const FitSettings& settings);

// The first such, or null.
FitPointer finishedFitOf(const std::vector<ScoredFit>& fits, const DataSet& data, const ModelSpec& spec,
                         const FitSettings& settings);

}  // namespace rinkside
