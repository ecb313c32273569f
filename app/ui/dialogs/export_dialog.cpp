#include "app/ui/dialogs/export_dialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSettings>

#include "app/charts/setup.h"
#include "app/text/words.h"

namespace rinkside {
namespace {

constexpr QSize previewSize(620, 520);
constexpr int ownSize = 0;  // the standard sizes follow it in the list, and then a custom one
constexpr int customSize = 1 + standardSizes.size();

void addTicked(QListWidget* list, const QString& text, const QString& key) {
  auto* item = new QListWidgetItem(text, list);
  item->setData(Qt::UserRole, key);
  item->setCheckState(Qt::Checked);
}

QStringList unticked(const QListWidget& list) {
  QStringList keys;
  for (int row = 0; row < list.count(); ++row) {
    if (list.item(row)->checkState() == Qt::Unchecked) keys << list.item(row)->data(Qt::UserRole).toString();
  }
  return keys;
}

}  // namespace

ExportDialog::ExportDialog(std::shared_ptr<const Chart> chart, QWidget* parent)
    : FormDialog(chart ? tr("Export Chart") : tr("Export All Charts"), parent),
      chart_(std::move(chart)),
      format_(comboBox("format", tr("Format"))),
      sizes_(comboBox("size", tr("Size"))),
      width_(decimalBox("width", tr("Width"), 5, 60, 2)),
      height_(decimalBox("height", tr("Height"), 3, 300, 2)),
      dpi_(spinBox("dpi", tr("DPI"), 48, 1200, QSettings().value("export/dpi", 200).toInt())),
      headline_(named(new QLineEdit, "headline", tr("Headline"))),
      subtitle_(named(new QLineEdit, "subtitle", tr("Subtitle"))),
      byline_(named(new QLineEdit(QSettings().value("export/byline").toString()), "byline", tr("Byline"))),
      group_(comboBox("row-group", tr("Rows"))),
      rows_(named(new QListWidget, "shown-rows", tr("Rows"))),
      columns_(named(new QListWidget, "shown-columns", tr("Columns"))),
      keptAs_(named(new QLineEdit, "keep-as", tr("Keep as"))),
      preview_(named(new QLabel, "preview", tr("Preview"))),
      result_(named(plainLabel({}, true), "pixels")) {
  format_->addItems({"PNG", "SVG", "PDF", "CSV"});
  format_->setCurrentText(QSettings().value("export/format").toString());
  sizes_->addItem(tr("To suit the chart"));
  for (const QString& name : {tr("Web"), tr("Square"), tr("Slide")}) {
    const QSize pixels = standardSizes[sizes_->count() - 1].pixels();
    sizes_->addItem(QStringLiteral("%1, %2 × %3").arg(name).arg(pixels.width()).arg(pixels.height()));
  }
  sizes_->addItem(tr("Your own"));
  dpi_->setToolTip(tr("More dots per inch make the text sharper, not smaller"));
  for (QWidget* field : std::initializer_list<QWidget*>{format_, sizes_, width_, height_, dpi_})
    form->addRow(field->accessibleName(), field);
  addWords();
  addRowsAndColumns();
  keptAs_->setPlaceholderText(tr("A name, to export it again after a reload"));
  form->addRow(keptAs_->accessibleName(), keptAs_);
  addPreview();
  for (int row = 0; row < form->rowCount() && !chart_; ++row) {
    const QWidget* field = form->itemAt(row, QFormLayout::FieldRole)->widget();
    form->setRowVisible(row, field == format_ || field == dpi_);
  }

  const auto makeCustom = [this] {
    sizes_->setCurrentIndex(customSize);
    update();
  };
  for (QDoubleSpinBox* box : {width_, height_}) {
    box->setSuffix(u' ' + tr("in", "inches"));
    connect(box, &QDoubleSpinBox::valueChanged, this, makeCustom);
  }
  connect(dpi_, &QSpinBox::valueChanged, this,
          [this, makeCustom] { sizes_->currentIndex() == ownSize ? update() : makeCustom(); });
  for (const QComboBox* box : {format_, sizes_, group_})
    connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::update);
  for (const QListWidget* list : {rows_, columns_})
    connect(list, &QListWidget::itemChanged, this, &ExportDialog::update);
  connect(this, &QDialog::accepted, this, [this] {
    if (sizes_->currentIndex() == ownSize || sizes_->currentIndex() == customSize)
      QSettings().setValue("export/dpi", dpi_->value());
    QSettings().setValue("export/format", format_->currentText());
    QSettings().setValue("export/byline", byline_->text());
  });
  update();
}

void ExportDialog::addWords() {
  headline_->setPlaceholderText(chart_ ? chart_->title : QString());
  subtitle_->setPlaceholderText(chart_ ? chart_->subtitle : QString());
  for (QLineEdit* field : {headline_, subtitle_, byline_}) {
    field->setMaxLength(400);
    field->setMinimumWidth(280);
    form->addRow(field->accessibleName(), field);
    connect(field, &QLineEdit::textChanged, this, &ExportDialog::update);
  }
}

void ExportDialog::addRowsAndColumns() {
  QStringList groups;
  for (const Row& row : chart_ ? chart_->rows : std::vector<Row>()) {
    groups << row.groups;
    if (row.style != Row::Heading) addTicked(rows_, row.key(), row.key());
  }
  groups.removeDuplicates();
  groups.sort();
  group_->addItem(tr("All"));
  for (const QString& group : groups) group_->addItem(group, group);
  for (const Column& column : chart_ ? chart_->columns : std::vector<Column>())
    addTicked(columns_, column.title, QString::fromUtf8(column.key));
  form->addRow(tr("Rows"), group_);
  form->addRow(groups.isEmpty() ? tr("Rows") : QString(), rows_);
  form->addRow(tr("Columns"), columns_);
  form->setRowVisible(group_, !groups.isEmpty());
  for (QListWidget* list : {rows_, columns_}) {
    list->setMaximumHeight(list == rows_ ? 130 : 100);
    form->setRowVisible(list, list->count() > 0);
  }
}

void ExportDialog::addPreview() {
  preview_->setFixedSize(previewSize + QSize(12, 12));
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setFrameShape(QFrame::StyledPanel);
  auto* side = new QWidget;
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins({});
  column->addWidget(preview_);
  column->addWidget(result_, 1, Qt::AlignTop);
  addBeside(side);
  side->setVisible(chart_ != nullptr);
}

void ExportDialog::display(const ChartSetup& setup, const QString& keptAs) {
  format_->setCurrentText(setup.format.toUpper());
  dpi_->setValue(setup.size.dpi);
  if (!setup.size.layout.isEmpty()) {
    width_->setValue(1.0 * setup.size.layout.width() / ExportSize::screenDpi);
    height_->setValue(1.0 * setup.size.layout.height() / ExportSize::screenDpi);
    sizes_->setCurrentIndex(
        1 + static_cast<int>(std::ranges::find(standardSizes, setup.size) - standardSizes.begin()));
  }
  headline_->setText(setup.headline);
  subtitle_->setText(setup.subtitle);
  byline_->setText(setup.byline);
  group_->setCurrentIndex(std::max(0, group_->findData(setup.group)));
  for (const auto& [list, hidden] : {std::pair(rows_, setup.hiddenRows), {columns_, setup.hiddenColumns}}) {
    for (int row = 0; row < list->count(); ++row) {
      if (hidden.contains(list->item(row)->data(Qt::UserRole).toString()))
        list->item(row)->setCheckState(Qt::Unchecked);
    }
  }
  keptAs_->setText(keptAs);
}

ChartSetup ExportDialog::setup() const {
  const int chosen = sizes_->currentIndex();
  ExportSize size{chosen == ownSize
                      ? QSize()
                      : (QSizeF(width_->value(), height_->value()) * ExportSize::screenDpi).toSize(),
                  dpi_->value()};
  if (chosen != ownSize && chosen != customSize) size = standardSizes[chosen - 1];
  return {format_->currentText().toLower(),
          size,
          headline_->text().simplified(),
          subtitle_->text().simplified(),
          byline_->text().simplified(),
          group_->currentData().toString(),
          unticked(*rows_),
          unticked(*columns_)};
}

QString ExportDialog::keptAs() const {
  return keptAs_->text().simplified();
}

void ExportDialog::update() {
  ChartSetup chosen = setup();
  for (QWidget* field : std::initializer_list<QWidget*>{sizes_, width_, height_})
    field->setEnabled(chosen.format != u"csv");
  dpi_->setEnabled(chosen.format == u"png");
  if (!chart_) return;
  const Chart chart = asSetUp(*chart_, chosen);
  if (chosen.size.layout.isEmpty()) chosen.size.layout = naturalSize(chart);
  const QSize layout = chosen.size.layout;
  if (sizes_->currentIndex() != customSize) {
    showValue(width_, 1.0 * layout.width() / ExportSize::screenDpi);
    showValue(height_, 1.0 * layout.height() / ExportSize::screenDpi);
    showValue(dpi_, chosen.size.dpi);
  }
  for (int index = 0; const Row& row : chart_->rows) {
    if (row.style != Row::Heading)
      rows_->setRowHidden(index++, !chosen.group.isEmpty() && !row.groups.contains(chosen.group));
  }

  // Drawn larger and then reduced, as a reader's screen will do.
  const QSize shown = layout.scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio);
  Painted painted;
  const int dpi = std::max(1, 2 * ExportSize::screenDpi * shown.height() / layout.height());
  QPixmap picture = QPixmap::fromImage(chartImage(chart, {layout, dpi}, {}, &painted)
                                           .scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  picture.setDevicePixelRatio(devicePixelRatioF());
  preview_->setPixmap(picture);
  QStringList notes;
  if (chosen.format == u"csv") notes << tr("The numbers behind the chart");
  if (chosen.format == u"png")
    notes << tr("%1 × %2 pixels")
                 .arg(countText(chosen.size.pixels().width()), countText(chosen.size.pixels().height()));
  if (painted.visibleRows < sizeOf(chart.rows))
    notes << tr("Only %1 of %2 rows fit. Choose fewer rows, or a taller size.")
                 .arg(countText(painted.visibleRows), countText(sizeOf(chart.rows)));
  result_->setText(notes.join(u'\n'));
}

}  // namespace rinkside
