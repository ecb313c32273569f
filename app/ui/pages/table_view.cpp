#include "app/ui/pages/table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <cmath>
#include <numeric>

#include "app/ui/widgets.h"

namespace rinkside {

void TableModel::setTable(Table table) {
  beginResetModel();
  table_ = std::move(table);
  order_.resize(table_.rows);
  std::ranges::iota(order_, 0);
  endResetModel();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (role == Qt::DisplayRole) return table_.text(order_[index.row()], index.column());
  if (role != Qt::TextAlignmentRole) return {};
  return static_cast<int>(
      Qt::AlignVCenter |
      (table_.columns[index.column()].format == Format::Text ? Qt::AlignLeft : Qt::AlignRight));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Vertical || section >= columnCount()) return {};
  if (role == Qt::ToolTipRole) return plainTip(table_.columns[section].tip);
  return role == Qt::DisplayRole ? table_.columns[section].title : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder direction) {
  if (column < 0 || column >= columnCount()) return;
  std::vector<std::pair<double, QString>> keys(table_.rows);
  for (int row = 0; row < table_.rows; ++row) {
    const QVariant value = table_.cell(row, column);
    if (table_.columns[column].format == Format::Text) {
      keys[row].second = value.toString().toCaseFolded();
    } else {
      keys[row].first = value.isValid() && !std::isnan(value.toDouble())
                            ? value.toDouble()
                            : -std::numeric_limits<double>::infinity();
    }
  }
  beginResetModel();
  std::ranges::stable_sort(order_, [&](int a, int b) {
    return direction == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
  });
  endResetModel();
}

TableView::TableView() {
  setModel(&model_);
  setFrameShape(QFrame::NoFrame);
  setSelectionBehavior(SelectRows);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
  horizontalHeader()->setResizeContentsPrecision(40);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(true);
}

void TableView::setTable(const Table& table) {
  const bool sameColumns =
      std::ranges::equal(table.columns, model_.table().columns, {}, &Column::key, &Column::key);
  model_.setTable(table);
  if (sameColumns) {
    model_.sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
  } else {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  }
  resizeColumnsToContents();
}

std::optional<int> TableView::editableRow(const QModelIndex& index) const {
  if (!model_.table().editableRow || !index.isValid()) return std::nullopt;
  return model_.table().editableRow(model_.order()[index.row()]);
}

void TableView::copy() const {
  std::vector<int> rows;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    rows.insert(rows.end(), model_.order().begin() + range.top(),
                model_.order().begin() + range.bottom() + 1);
  }
  QGuiApplication::clipboard()->setText(tabSeparated(model_.table(), rows.empty() ? model_.order() : rows));
}

void TableView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) return copy();
  if (event->key() != Qt::Key_Space) return QTableView::keyPressEvent(event);
  // The header cannot take the focus, so Space sorts by the current column.
  const QModelIndex current = currentIndex();
  const bool again = horizontalHeader()->sortIndicatorSection() == current.column() &&
                     horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
  sortByColumn(current.column(), again ? Qt::DescendingOrder : Qt::AscendingOrder);
  setCurrentIndex(model_.index(0, current.column()));
}

}  // namespace rinkside
