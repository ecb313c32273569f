#include "engine/diagnostics/intervals.h"
#include "engine/math/packed_rows.h"
#include "engine/math/parallel.h"
#include "engine/math/random.h"
#include "engine/math/sparse_product.h"
#include "engine/math/special.h"
#include "engine/math/vector_kernels.h"
#include "tests/support/checks.h"
#include "tests/support/leagues.h"

using namespace rinkside;

class MathTest : public QObject {
  Q_OBJECT

 private slots:
  void streamsDependOnSeedPurposeAndIndex() {
    const double first = Random(1, Stream::Chain, 0).uniform();
    QVERIFY(first == Random(1, Stream::Chain, 0).uniform());
    QVERIFY(first != Random(2, Stream::Chain, 0).uniform());
    QVERIFY(first != Random(1, Stream::Derived, 0).uniform());
    QVERIFY(first != Random(1, Stream::Chain, 1).uniform());
  }

  void manyNormalsAreStandardAndIndependent() {
    Random random(1);
    std::vector<double> first(200000);
    std::vector<double> second(first.size());
    random.fillManyNormals(first);
    random.fillManyNormals(second);
    const double error = 4 / std::sqrt(sizeOf(first));
    COMPARE_NEAR(meanOf(first), 0, error);
    COMPARE_NEAR(varianceOf(first), 1, 1.5 * error);
    COMPARE_NEAR(dot(first, second) / sizeOf(first), 0, error);
    COMPARE_NEAR(dot(std::span(first).subspan(1), std::span(first).first(first.size() - 1)) / sizeOf(first),
                 0, error);
  }

  void sparseProductsMatchPlainLoops() {
    Random random(1);
    for (int count = 0; count < 30; ++count) {
      constexpr int columns = 9;
      SparseRows rows;
      for (int row = 0; row < count; ++row) {
        Terms terms(random.below(7));
        for (Term& term : terms) term = {random.below(columns), static_cast<float>(random.below(5) - 2) / 2};
        rows.append(terms);
      }
      std::vector<double> byColumn(columns);
      std::vector<double> byRow(count + 1);
      random.fillNormal(byColumn);
      random.fillNormal(std::span(byRow).first(count));
      const SparseProduct matrix(rows, columns);
      SparseProduct::Scratch scratch(matrix);
      std::vector<double> product(count);
      std::vector<double> transposed(columns);
      matrix.multiplyTransposed(byRow, transposed, scratch);
      matrix.multiply(byColumn, product, scratch);
      for (int row = 0; row < count; ++row) {
        COMPARE_NEAR(product[row], sumOf(rows[row], byColumn), 1e-12);
        for (const Term& term : rows[row]) transposed[term.column] -= term.weight * byRow[row];
      }
      COMPARE_NEAR(dot(transposed, transposed), 0, 1e-24);
    }
  }

  void positiveNormalHasTheTruncatedMean() {
    Random random(1);
    for (const double mean : {1.0, 0.0, -2.0, -40.0}) {
      std::vector<double> draws(20000);
      for (double& draw : draws) draw = random.positiveNormal(mean, 1);
      QVERIFY(std::ranges::min(draws) > 0);
      COMPARE_NEAR(meanOf(draws), mean + logNormalCdf(mean).slope, 4 * std::sqrt(varianceOf(draws) / 20000));
    }
  }

  void logNormalCdfIsSmoothWhereItChangesMethod() {
    COMPARE_NEAR(logNormalCdf(0).value, std::log(0.5), 1e-14);
    COMPARE_NEAR(logNormalCdf(-30 - 1e-10).value, logNormalCdf(-30 + 1e-10).value, 1e-7);
  }

  void dirichletSurvivesTinyConcentrations() {
    Random random(1);
    double first = 0;
    for (int draw = 0; draw < 10000; ++draw) {
      std::array<double, 2> shares{1e-4, 3e-4};
      random.dirichlet(shares);
      COMPARE_NEAR(shares[0] + shares[1], 1, 1e-12);
      first += shares[0] / 10000;
    }
    COMPARE_NEAR(first, 0.25, 0.02);
  }

  void kernelsMatchPlainLoopsAtEveryLength() {
    test::onEveryInstructionSet([] {
      Random random(1);
      for (int length = 1; length < 40; ++length) {
        std::vector<double> values(length);
        random.fillNormal(values);
        std::array<double, 4> plain{};
        for (const double value : values)
          plain = {plain[0] + value, plain[1] + square(value - 1), plain[2] + std::exp(value),
                   plain[3] + std::log1p(0.1 * value)};
        COMPARE_NEAR(sum(values), plain[0], 1e-12);
        COMPARE_NEAR(sumOfSquares(values, 1), plain[1], 1e-12);
        COMPARE_NEAR(logSumExp(values), std::log(plain[2]), 1e-12);
        COMPARE_NEAR(sumOfLogs(values, 0.1), plain[3], 1e-12);
      }
    });
  }

  void packedRowsKeepEveryTerm() {
    Random random(1);
    std::vector<double> values(203);
    random.fillNormal(values);
    PackedRows rows;
    for (int row = 0; row < 50; ++row) {
      Terms terms;
      double expected = 0;
      for (int column = 0; column < sizeOf(values); ++column) {
        if (random.uniform() > (column > 4 * row ? 0.7 : 0.03)) continue;
        terms.push_back({column, static_cast<float>(random.normal())});
        expected += terms.back().weight * values[column];
      }
      rows.append(terms);
      COMPARE_NEAR(rows.dot(row, values), expected, 1e-12);
    }
    QVERIFY(rows.run(0).length > 0);
  }

  void parallelForPassesOnAnException() {
    const auto failAtSeven = [](int index) {
      if (index == 7) throw std::runtime_error("seven");
    };
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, parallelFor(20, 3, failAtSeven));
  }
};

QTEST_GUILESS_MAIN(MathTest)
#include "math_test.moc"
