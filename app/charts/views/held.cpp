#include "app/charts/views/held.h"

#include "app/text/model_words.h"
#include "app/text/words.h"
#include "engine/model/components.h"

namespace rinkside {
namespace {

struct HeldKey {
  bool operator==(const HeldKey&) const = default;

  std::string view;
  QVariantMap options;
  QStringList rows;
  Project project;
};

// Observed values and reference lines are the same under both fits, and other grey marks are background.
template <class Mark, class Same>
void putBehind(std::vector<Mark> held, std::vector<Mark>& own, const QString& name, const Same& same) {
  std::erase_if(held, [&](const Mark& mark) {
    return mark.ink == Ink::Faint ||
           std::ranges::any_of(own, [&](const Mark& other) { return same(mark, other); });
  });
  for (Mark& mark : held) {
    mark.ink = Ink::Held;
    if (!mark.tip.isEmpty()) mark.tip.prepend(name + u'\n');
  }
  own.insert(own.begin(), held.begin(), held.end());
}

void addHeldPanel(Panel held, const QString& name, bool hasRows, Panel& panel) {
  const size_t ownDots = panel.dots.size();
  std::erase_if(held.dots, [](const Dot& dot) { return dot.tip.startsWith(Tr::tr("Truth")); });
  putBehind(held.dots, panel.dots, name, [](const Dot& a, const Dot& b) { return a.at == b.at; });
  // Intervals move aside, so that both can be seen.
  const double aside =
      0.12 * (held.dots.size() > 1 ? std::abs(held.dots[1].at.x() - held.dots[0].at.x()) : 0);
  for (Dot& dot : std::span(panel.dots).first(panel.dots.size() - ownDots)) {
    dot.label.clear();
    if (dot.shape == Shape::Circle) dot.shape = Shape::Ring;
    if (hasRows) dot.at.ry() += 0.32;
    if (dot.upright && dot.inner) dot.at.rx() -= aside;
  }
  std::erase_if(held.lines, [](const Line& line) { return line.stroke != Stroke::Normal; });
  for (Line& line : held.lines) line.stroke = Stroke::Dashed;
  putBehind(held.lines, panel.lines, name, [](const Line& a, const Line& b) { return a.points == b.points; });

  // A heat map's cells lie in the same places. Bars become outlines, which must be on top to be seen.
  const size_t ownBoxes = panel.boxes.size();
  for (Box& box : held.boxes) box.text = box.brief = QString();
  putBehind(held.boxes, panel.boxes, name, [](const Box& a, const Box& b) { return a.area == b.area; });
  std::rotate(panel.boxes.begin(), panel.boxes.end() - static_cast<int>(ownBoxes), panel.boxes.end());
}

int markCount(const Chart& chart) {
  int count = 0;
  for (const Panel& panel : chart.panels)
    count += sizeOf(panel.dots) + sizeOf(panel.lines) + sizeOf(panel.boxes);
  return count;
}

}  // namespace

FitPointer heldFit(const Scene& scene) {
  const std::optional<ModelSpec>& held = scene.project.held;
  if (!held || !scene.fit || applicable(*held, scene.data()) == scene.model().spec) return nullptr;
  return finishedFitOf(scene.fits, scene.data(), *held, scene.project.settings);
}

void addHeldFit(const View& view, const Scene& scene, Chart& chart) {
  const FitPointer fit = view.usesFit && view.showsHeld && !view.slow ? heldFit(scene) : nullptr;
  if (!fit || missingComponent(view, fit->model->spec)) return;
  Scene other = scene;
  other.fit = fit;
  other.heldRows.clear();
  for (const Row& row : chart.rows) other.heldRows << row.label;
  const auto held = scene.memo->get(HeldKey{view.id, scene.options, other.heldRows, scene.project},
                                    {fit, scene.prepared}, [&] {
                                      try {
                                        return view.build(other);
                                      } catch (const InputError&) {
                                        return Chart();
                                      }
                                    });

  std::vector<int> newRows;
  for (const Row& row : held->rows) newRows.push_back(static_cast<int>(other.heldRows.indexOf(row.label)));
  const QString name = Tr::tr("Held: %1").arg(modelName(*fit->model));
  const int before = markCount(chart);
  for (Panel& panel : chart.panels) {
    const auto match = std::ranges::find_if(held->panels, [&](const Panel& own) {
      return own.title == panel.title && own.y.title == panel.y.title;
    });
    if (match == held->panels.end()) continue;
    Panel marks = *match;
    if (!chart.rows.empty()) moveRowMarks(newRows, marks);
    addHeldPanel(std::move(marks), name, !chart.rows.empty(), panel);
  }
  if (markCount(chart) == before) return;
  const bool dots = std::ranges::any_of(chart.panels, [](const Panel& panel) {
    return !panel.dots.empty() && panel.dots.front().ink == Ink::Held;
  });
  chart.legend.push_back({name, Ink::Held, dots ? Key::Hollow : Key::Dashes});
}

}  // namespace rinkside
