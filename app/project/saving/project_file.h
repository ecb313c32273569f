#pragma once

#include <functional>

#include "app/project/project.h"

class QIODevice;

// The format is described in docs/project-format.md. These throw InputError.
namespace rinkside {

constexpr int projectFormat = 2;

// The file that a project was read from or saved to, as it was then.
struct ProjectFile {
  QString path{};
  FileStamp stamp{};
};

struct SavedProject {
  Project project;
  ViewState view{};
  std::vector<ScoredFit> fits{};
  int unusableFits = 0;  // damaged, or not of today's model on these rows
  ProjectFile file{};
  bool lostFightCount = false;  // one of those fits had that component
};

// Empty if every fit could be used.
QString unusableFitsText(const SavedProject& saved);

// By its contents, whatever it is called, or by its ending.
bool isProjectFile(const QString& path);
QString titleOf(const QStringList& paths);

// Only fits of the project's present rows can be saved. Returns how many others were dropped.
int dropFitsOfOtherRows(SavedProject& saved);
// A failure leaves any earlier file as it was, as does an exception from `beforeReplacing`.
void saveProject(const SavedProject& saved, const QString& path,
                 const std::function<void()>& beforeReplacing = {});
void writeProject(const SavedProject& saved, QIODevice& device);

// One project, or any number of data files.
SavedProject openFiles(const QStringList& paths, const ImportOptions& options);
SavedProject loadProject(const QString& path);
SavedProject readProject(const NamedBytes& file);

// One fit in a file of its own, for a project whose other parts are saved more often.
void saveFit(const ScoredFit& fit, const QString& path);
void loadFits(const QStringList& paths, SavedProject& saved);

}  // namespace rinkside
