#pragma once

#include <map>
#include <set>
#include <span>
#include <sstream>
#include <vector>

#include "engine/model/prior.h"

namespace rinkside {

// A Stan program and its data in the making. Statements are written to the blocks without indentation.
class StanProgram {
 public:
  StanProgram();

  // The variable for a reported parameter: its name, with _ for anything but a letter or digit.
  std::string nameOf(const std::string& parameter);
  std::string freshName(const std::string& wanted);

  // These return the name of what they add. A type such as vector[5] gives each element the prior.
  std::string declare(const Prior& prior, const std::string& type = {});
  std::string declareNormals(const std::string& name, int count, const std::string& bounds = {});
  std::string addInteger(const std::string& name, int value, const std::string& comment);
  std::string addIntegers(const std::string& name, std::span<const int> values,
                          const std::string& comment = {});
  std::string addVector(const std::string& name, std::span<const double> values,
                        const std::string& comment = {});

  std::string text() const;
  std::string json() const;

  std::ostringstream functions;
  std::ostringstream parameters;
  std::ostringstream transformed;
  std::ostringstream model;
  std::ostringstream generated;

 private:
  std::string addData(const std::string& type, const std::string& name, const std::string& value,
                      const std::string& comment);

  std::ostringstream data_;
  std::vector<std::pair<std::string, std::string>> values_;
  std::map<std::string, std::string> sharedData_;  // names, by what was asked for
  std::map<std::string, std::string> parameterNames_;
  std::set<std::string> taken_;
};

}  // namespace rinkside
