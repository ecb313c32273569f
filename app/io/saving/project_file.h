#pragma once

#include "app/io/project.h"

class QIODevice;

// The format is described in docs/project-format.md. These throw InputError.
namespace rinkside {

constexpr int projectFormat = 1;

struct SavedProject {
  Project project;
  ViewState view{};
  std::vector<ScoredFit> fits{};  // of the project's present rows
  int unusableFits = 0;           // damaged, or laid out by another version
};

bool isProjectPath(const QString& path);
QString titleOf(const QStringList& paths);

// A failure or a stop (which throws Stopped) leaves any earlier file as it was.
void saveProject(const SavedProject& saved, const QString& path, const std::stop_token& stop = {});
void writeProject(const SavedProject& saved, QIODevice& device, const std::stop_token& stop = {});

// One project, or any number of data files.
SavedProject openFiles(const QStringList& paths, const ImportOptions& options);

SavedProject loadProject(const QString& path);
SavedProject readProject(const NamedBytes& file);

}  // namespace rinkside
