#include "app/ui/dialogs/manual_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

#include "app/ui/widgets.h"

namespace rinkside {
namespace {

// Shows pictures no wider than the page.
class Browser : public QTextBrowser {
 public:
  QVariant loadResource(int type, const QUrl& name) override {
    if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
    return QImage(":/docs/images/" + name.fileName()).scaledToWidth(640, Qt::SmoothTransformation);
  }
};

QString markdownOf(const QString& page) {
  QFile file(":/docs/" + page);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

// As the links between the pages spell it.
QString anchorOf(const QString& heading) {
  return heading.toLower().remove(QRegularExpression(QStringLiteral(R"([^\w\- ])"))).replace(u' ', u'-');
}

}  // namespace

ManualWindow::ManualWindow(const QString& page, QWidget* parent)
    : QDialog(parent),
      pages_(named(new QListWidget, "manual-pages", tr("Pages"))),
      text_(named(new Browser, "manual", tr("Manual"))) {
  setWindowTitle(tr("Manual"));
  setAttribute(Qt::WA_DeleteOnClose);
  for (const char* name : {"tutorial", "data", "models", "own-models", "standings", "backtests", "charts",
                           "teaching", "glossary", "glossaire", "command-line"}) {
    const QString file = QLatin1String(name) + QStringLiteral(".md");
    (new QListWidgetItem(markdownOf(file).section(u'\n', 0, 0).mid(2), pages_))->setData(Qt::UserRole, file);
  }
  auto* find = named(new QLineEdit, "manual-find", tr("Find on this page"));
  find->setPlaceholderText(find->accessibleName());
  pages_->setFixedWidth(220);
  find->setFixedWidth(220);
  text_->setOpenLinks(false);
  auto* grid = new QGridLayout(this);
  grid->addWidget(pages_, 0, 0);
  grid->addWidget(find, 1, 0);
  grid->addWidget(text_, 0, 1, 2, 1);
  resize(1000, 640);

  connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    if (item != nullptr) follow(item->data(Qt::UserRole).toString());
  });
  connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
  connect(find, &QLineEdit::returnPressed, this, [this, find] {
    if (text_->find(find->text())) return;
    text_->moveCursor(QTextCursor::Start);
    text_->find(find->text());
  });
  follow(page);
}

void ManualWindow::follow(const QUrl& link) {
  if (!link.isRelative()) {
    QDesktopServices::openUrl(link);
    return;
  }
  if (const QString markdown = markdownOf(link.fileName()); !markdown.isEmpty()) {
    text_->setMarkdown(markdown);
    text_->document()->setDocumentMargin(16);
    const QSignalBlocker blocker(pages_);
    const QModelIndexList found =
        pages_->model()->match(pages_->model()->index(0, 0), Qt::UserRole, link.fileName());
    pages_->setCurrentIndex(found.value(0));
  }
  for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0) continue;
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(14);
    format.setBottomMargin(6);
    QTextCursor(block).setBlockFormat(format);
    if (anchorOf(block.text()) != link.fragment()) continue;
    text_->moveCursor(QTextCursor::End);  // so that the heading comes into view at the top
    text_->setTextCursor(QTextCursor(block));
  }
}

}  // namespace rinkside
