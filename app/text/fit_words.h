#pragma once

#include <QString>
#include <exception>

// How a fit went, and why a job failed, in words.
namespace rinkside {

struct Fit;

// What happened and, if it is not good, what to try.
QString verdictOn(const Fit& fit);
// For any error that the engine or the program throws.
QString messageOf(const std::exception_ptr& error);

}  // namespace rinkside
