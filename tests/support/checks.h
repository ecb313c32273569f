#pragma once

#include <QTest>
#include <cmath>

// QCOMPARE for numbers that are only expected to be close. NaN fails.
#define COMPARE_NEAR(actual, expected, tolerance)                                                           \
  do {                                                                                                      \
    const double found = (actual);                                                                          \
    const double wanted = (expected);                                                                       \
    QVERIFY2(std::abs(found - wanted) <= (tolerance),                                                       \
             qPrintable(                                                                                    \
                 QStringLiteral(#actual " is %1, not %2").arg(found, 0, 'g', 10).arg(wanted, 0, 'g', 10))); \
  } while (false)
