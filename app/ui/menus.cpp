#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>

#include "app/project/samples.h"
#include "app/text/model_words.h"
#include "app/ui/appearance.h"
#include "app/ui/dialogs/data_dialogs.h"
#include "app/ui/dialogs/league_dialog.h"
#include "app/ui/dialogs/manual_window.h"
#include "app/ui/dialogs/team_styles_dialog.h"
#include "app/ui/dialogs/term_dialog.h"
#include "app/ui/main_window.h"
#include "app/ui/pages/chart_page.h"
#include "app/ui/panels/lesson_bar.h"
#include "app/ui/panels/model_panel.h"

namespace rinkside {
namespace {

void addChoices(QMenu* menu, const std::vector<Choice>& choices, const QString& current,
                const std::function<void(const QString&)>& choose) {
  auto* group = new QActionGroup(menu);
  for (const Choice& choice : choices) {
    QAction* action = group->addAction(menu->addAction(choice.text, menu, [=] { choose(choice.value); }));
    action->setObjectName("choose-" + choice.value);
    action->setCheckable(true);
    action->setChecked(choice.value == current);
  }
}

void showText(QWidget* parent, const QString& title, const QStringList& paragraphs) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, title, "<p>" + paragraphs.join(u"<p>"), QMessageBox::Close,
                              parent);
  box->setIconPixmap(parent->windowIcon().pixmap(64));
  box->setTextInteractionFlags(Qt::TextBrowserInteraction);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

}  // namespace

QAction* MainWindow::addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& act, const std::function<bool()>& enabled) {
  QAction* action = menu->addAction(text, keys, this, act);
  action->setObjectName(QLatin1String(name));
  if (enabled) conditions_.emplace_back(action, enabled);
  return action;
}

void MainWindow::addFileMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&File"));
  const auto hasSources = [this] { return !document_.project().sources.isEmpty(); };
  const auto fitted = [this] {
    return document_.prepared() && document_.fitter().fit() && !document_.fitter().fit()->provisional();
  };
  addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { files_.askToOpen(); });
  QMenu* recent = named(menu->addMenu(tr("Open R&ecent")), "recent");
  connect(menu, &QMenu::aboutToShow, this, [this, recent] { files_.listRecent(recent); });
  QMenu* samples = menu->addMenu(tr("Open Sa&mple"));
  addCommand(samples, "sample-fights", tr("Simulated fights"), {},
             [this] { files_.openMade([] { return sampleProject(DataKind::Fights); }); });
  addCommand(samples, "sample-games", tr("Simulated games"), {},
             [this] { files_.openMade([] { return sampleProject(DataKind::Games); }); });
  menu->addSeparator();
  addCommand(menu, "add-files", tr("Add &Data Files…"), {}, [this] { files_.askToAddFiles(); }, hasSources);
  addCommand(
      menu, "add-players", tr("Add &Players File…"), {}, [this] { files_.askForPlayers(); },
      [this] { return document_.project().kind() == DataKind::Fights; });
  addCommand(menu, "reload", tr("&Reload"), Qt::Key_F5, [this] { files_.reload(); }, hasSources);
  addCommand(menu, "import-report", tr("&Import Report…"), {}, [this] { showImportReport(); });
  menu->addSeparator();
  addCommand(menu, "save", tr("&Save Project"), QKeySequence::Save, [this] { files_.save(); });
  addCommand(menu, "save-as", tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
             [this] { files_.saveAs(); });
  menu->addSeparator();
  addCommand(
      menu, "export-shown", tr("E&xport This Chart or Table…"), Qt::CTRL | Qt::Key_E,
      [this] { exports_.exportFrom(currentPage()); }, [this] { return currentPage().chart() != nullptr; });
  addCommand(menu, "export-all", tr("Export All &Charts…"), {}, [this] { exports_.exportAll(); }, fitted);
  const auto hasKept = [this, fitted] { return fitted() && !document_.project().keptCharts.empty(); };
  addCommand(
      menu, "export-kept", tr("Export &Kept Charts…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
      [this] { exports_.exportKept(); }, hasKept);
  addCommand(menu, "list-kept", tr("Chan&ge Kept Charts…"), {}, [this] { exports_.listKept(); }, hasKept);
  addCommand(menu, "export-draws", tr("Export Dra&ws…"), {}, [this] { exports_.exportDraws(false); }, fitted);
  addCommand(
      menu, "export-log-lik", tr("Export Draws with &Log Likelihoods…"), {},
      [this] { exports_.exportDraws(true); }, fitted);
  addCommand(
      menu, "export-stan", tr("Export to S&tan…"), {}, [this] { exports_.exportToStan(); },
      [this] { return document_.prepared() != nullptr; });
  addCommand(
      menu, "report-pdf", tr("Report as PD&F…"), Qt::CTRL | Qt::Key_P,
      [this] { exports_.exportReport(QStringLiteral("pdf")); }, fitted);
  addCommand(
      menu, "report-html", tr("Report as &HTML…"), {},
      [this] { exports_.exportReport(QStringLiteral("html")); }, fitted);
  menu->addSeparator();
  addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addEditMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Edit"));
  for (const auto& [action, name, keys] :
       {std::tuple(document_.undoStack().createUndoAction(this), "undo", QKeySequence::Undo),
        std::tuple(document_.undoStack().createRedoAction(this), "redo", QKeySequence::Redo)}) {
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(keys);
    menu->addAction(action);
  }
  menu->addSeparator();
  addCommand(
      menu, "copy-shown", tr("&Copy Chart or Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
      [this] { currentPage().copy(); }, [this] { return currentPage().chart() != nullptr; });
  menu->addSeparator();
  const auto hasRows = [this] { return document_.prepared() && document_.prepared()->forModel->rows() > 0; };
  const auto hasGames = [this, hasRows] {
    return hasRows() && document_.project().kind() == DataKind::Games;
  };
  addCommand(
      menu, "names", tr("Merge or Split &Names…"), {}, [this] { (new NamesDialog(document_, this))->open(); },
      hasRows);
  addCommand(
      menu, "team-styles", tr("Shor&t Names and Colours…"), {},
      [this] { (new TeamStylesDialog(document_, this))->open(); }, hasRows);
  addCommand(menu, "nouns", tr("N&ouns…"), {}, [this] { (new NounsDialog(document_, this))->open(); });
  addCommand(
      menu, "rules", tr("&League Rules…"), {}, [this] { (new LeagueDialog(document_, this))->open(); },
      hasGames);
  addCommand(
      menu, "season-length", tr("&Season's Length…"), {},
      [this] { (new SeasonLengthDialog(document_, this))->open(); }, hasGames);
  addCommand(
      menu, "game-points", tr("One Game's &Points…"), {},
      [this] { (new GamePointsDialog(document_, this))->open(); }, hasGames);
  addCommand(
      menu, "choose-columns", tr("C&hoose Columns and Marks…"), {}, [this] { files_.chooseColumns(); },
      [this] { return !document_.project().sources.isEmpty(); });
  addCommand(menu, "forget-layouts", tr("&Forget Column Choices"), {}, [this] { files_.forgetLayouts(); });
}

void MainWindow::addViewMenu(Appearance& appearance) {
  QMenu* menu = menuBar()->addMenu(tr("&View"));
  for (int page = 0; page < tabs_->count(); ++page) {
    addCommand(menu, "", tabs_->tabText(page), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page),
               [this, page] { tabs_->setCurrentIndex(page); });
  }
  menu->addSeparator();
  addCommand(menu, "toggle-table", tr("Chart or &Table"), Qt::CTRL | Qt::Key_T,
             [this] { currentPage().toggleTable(); });
  QAction* presenting = addCommand(menu, "present", tr("&Presentation Mode"), Qt::Key_F11, [] {});
  presenting->setCheckable(true);
  connect(presenting, &QAction::toggled, this, &MainWindow::present);
  menu->addSeparator();
  addChoices(menu->addMenu(tr("T&heme")),
             {{{}, tr("As the Desktop")}, {"light", tr("Light")}, {"dark", tr("Dark")}}, Appearance::theme(),
             [&appearance](const QString& theme) { appearance.setTheme(theme); });
  // Each language is named in itself, so that it can be found from any other.
  addChoices(menu->addMenu(tr("&Language")),
             {{{}, tr("As the Desktop")}, {"en", "English"}, {"fr", "Français (traduit par un modèle)"}},
             Appearance::language(),
             [&appearance](const QString& language) { appearance.setLanguage(language); });
}

void MainWindow::listModels(QMenu* presets, QMenu* components) {
  const Project& project = document_.project();
  presets->clear();
  components->clear();
  for (const Preset& preset : presetsFor(project.kind())) {
    QAction* action = presets->addAction(presetWording(preset.id).title, this,
                                         [this, id = preset.id] { choosePreset(document_, id); });
    action->setCheckable(true);
    action->setChecked(preset.components == project.spec.components);
  }
  for (const Component& component : componentsOffered(project)) {
    QAction* action = components->addAction(
        componentWording(project.kind(), component.id).title.replace(u'&', QStringLiteral("&&")), this,
        [this, id = component.id](bool on) { chooseComponent(document_, id, on); });
    action->setCheckable(true);
    action->setEnabled(obstacleToTicking(document_, component.id) == Obstacle::None);
    action->setChecked(project.spec.has(component.id) && action->isEnabled());
  }
}

void MainWindow::addModelMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Model"));
  QMenu* presets = menu->addMenu(tr("&Preset"));
  QMenu* components = menu->addMenu(tr("&Components"));
  connect(menu, &QMenu::aboutToShow, this, [=, this] { listModels(presets, components); });
  addCommand(
      menu, "add-term-now", tr("Add T&erm…"), {}, [this] { (new TermDialog(document_, this))->open(); },
      [this] { return document_.prepared() != nullptr; });
  QAction* hold = addCommand(menu, "hold-now", tr("&Hold This Fit"), Qt::CTRL | Qt::Key_H,
                             [this] { holdFit(document_, !document_.project().held); });
  hold->setCheckable(true);
  connect(&document_, &Document::changed, hold,
          [this, hold] { hold->setChecked(document_.project().held.has_value()); });
  menu->addSeparator();
  addCommand(menu, "sample-now", tr("&Sample"), Qt::CTRL | Qt::Key_R, [this] { document_.sample(); });
  addCommand(menu, "stop-now", tr("S&top"), Qt::Key_Escape, [this] { stopEverything(); });
  menu->addSeparator();
  Fitter& fitter = document_.fitter();
  for (const auto& [own, name, text, key] :
       {std::tuple(Pace::Paused, "pause", tr("P&ause"), Qt::Key_F7),
        std::tuple(Pace::Slow, "slow", tr("Slow &Motion"), Qt::Key_F8)}) {
    const Pace pace = own;
    QAction* action = addCommand(menu, name, text, key, [&fitter, pace] {
      fitter.setPace(fitter.pace() == pace ? Pace::Full : pace);
    });
    action->setCheckable(true);
    connect(&fitter, &Fitter::changed, action,
            [&fitter, action, pace] { action->setChecked(fitter.pace() == pace); });
  }
}

void MainWindow::addLessonsMenu() {
  QMenu* menu = named(menuBar()->addMenu(tr("&Lessons")), "lessons");
  for (int index = 0; const Lesson& lesson : builtInLessons(document_.project())) {
    addCommand(menu, "", QStringLiteral("&%1  %2").arg(index + 1).arg(lesson.title), {},
               [this, index] { beginLesson(index); });
    ++index;
  }
  QMenu* own = named(menu->addMenu(tr("In This P&roject")), "own-lessons");
  connect(menu, &QMenu::aboutToShow, this, [this, own] {
    own->clear();
    for (const Lesson& lesson : document_.project().lessons) {
      own->addAction(QString(lesson.title).replace(u'&', QStringLiteral("&&")), this,
                     [this, index = sizeOf(own->actions())] { lessonBar_->beginOwn(index); });
    }
    own->setEnabled(!own->isEmpty());
  });
  menu->addSeparator();
  // A presenter's clicker sends Page Down and Page Up, which outside a lesson are left to scroll.
  const auto inLesson = [this] { return lessonBar_->step() != nullptr; };
  addCommand(
      menu, "next-step", tr("&Next Step"), {}, [this] { lessonBar_->advance(1); }, inLesson)
      ->setShortcuts({Qt::Key_PageDown, Qt::ALT | Qt::Key_Right});
  addCommand(
      menu, "previous-step", tr("&Previous Step"), {}, [this] { lessonBar_->advance(-1); }, inLesson)
      ->setShortcuts({Qt::Key_PageUp, Qt::ALT | Qt::Key_Left});
  menu->addSeparator();
  addCommand(
      menu, "add-step", tr("&Add This as a Step…"), Qt::CTRL | Qt::Key_L, [this] { editLessons(true); },
      [this] { return currentPage().chart() != nullptr; });
  addCommand(
      menu, "edit-lessons", tr("&Edit Steps…"), {}, [this] { editLessons(false); },
      [this] { return !document_.project().lessons.empty(); });
  menu->addSeparator();
  addCommand(menu, "simulate-league", tr("&Simulate a League…"), {}, [this] { simulateLeague(); });
}

void MainWindow::addHelpMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Help"));
  const auto link = [](const char* address) {
    return QStringLiteral("<a href='https://%1'>%1</a>").arg(QLatin1String(address));
  };
  addCommand(menu, "manual-now", tr("&Manual"), QKeySequence::HelpContents,
             [this] { (new ManualWindow(QStringLiteral("tutorial.md"), this))->show(); });
  addCommand(menu, "glossary", tr("&Glossary"), {}, [this] {
    (new ManualWindow(QLocale().language() == QLocale::French ? QStringLiteral("glossaire.md")
                                                              : QStringLiteral("glossary.md"),
                      this))
        ->show();
  });
  addCommand(menu, "real-data", tr("Where to Get Real &Data"), {}, [this, link] {
    showText(this, tr("Where to Get Real Data"),
             {tr("<b>Games.</b> On %1, open a season's Schedule and Results, and export the table as CSV. "
                 "Most other lists of games open too.")
                  .arg(link("www.hockey-reference.com")),
              tr("<b>Fights.</b> The votes come from %1. The fights study's author shares them as %2.")
                  .arg(link("www.hockeyfights.com"),
                       link("austinrochford.com/resources/nhl/2010-20251011-fights.csv.gz")),
              tr("<b>Birth dates.</b> %1 publishes a list of players.").arg(link("moneypuck.com")),
              tr("Drop the files on the window. Rinkside itself never goes online.")});
  });
  addCommand(menu, "about", tr("&About Rinkside"), {}, [this] {
    showText(
        this, tr("About Rinkside"),
        {QStringLiteral("<b>Rinkside " RINKSIDE_VERSION "</b>"),
         tr("Bayesian hockey models, by pointing and clicking. Free software under the GNU GPL, version 3."),
         tr("The models follow Austin Rochford's study of fights (2025) and Tyler Burch's study of scoring "
            "(2022), after Baio and Blangiardo (2010)."),
         tr("The French text is model-translated.")});
  });
}

}  // namespace rinkside
