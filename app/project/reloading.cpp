#include "app/project/reloading.h"

#include <QFileInfo>

#include "app/text/words.h"

namespace rinkside {

Reloaded reloaded(Project project) {
  QStringList changes;
  const std::shared_ptr<const Import> before = project.data.import;
  if (!project.sources.isEmpty()) {
    const auto after = std::make_shared<const Import>(importFiles(project.sources, project.importOptions));
    if (after->data.kind != before->data.kind)
      throw InputError(Tr::tr("The files no longer hold the same kind of data. Open them afresh."));
    if (after->data != before->data) changes << describeChanges(before->data, after->data);
    if (lastResultIn(after->data) > lastResultIn(before->data))
      project.resultsBeforeReload = lastResultIn(before->data);
    if (after->data != before->data || after->report != before->report) project.data.import = after;
  }
  // The project has its own copy of the players, so it can do without their file.
  if (QFileInfo::exists(project.playersSource)) {
    std::vector<PlayerEntry> players =
        readPlayers(readFile(project.playersSource), project.importOptions.answers);
    if (!project.data.players || players != *project.data.players) {
      changes << Tr::tr("the players file differs");
      project.data.players = std::make_shared<const std::vector<PlayerEntry>>(std::move(players));
    }
  }
  return {std::move(project), changes.isEmpty() ? Tr::tr("nothing has changed") : changes.join(u", "),
          !changes.isEmpty()};
}

}  // namespace rinkside
