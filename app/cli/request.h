#pragma once

#include <QCommandLineParser>

#include "app/project/saving/project_file.h"

namespace rinkside {

class UsageError : public InputError {
 public:
  using InputError::InputError;
};

// The command line, parsed. Everything here may throw UsageError or InputError.
class Request {
 public:
  explicit Request(const QStringList& arguments);

  static QStringList commands();
  QString help() const;

  const QString& command() const { return command_; }
  bool has(const char* option) const { return parser_.isSet(QLatin1String(option)); }
  QString text(const char* option) const { return parser_.value(QLatin1String(option)); }
  QString required(const char* option) const;
  qint64 number(const char* option, qint64 least, qint64 most, qint64 standard) const;
  Day day(const char* option) const;

  [[noreturn]] static void refuse(const char* option, const QString& value, const QString& expected);

  // Every file that the command line names to be read.
  QStringList inputs() const;
  // The files, with every option applied but the model's.
  SavedProject open() const;
  // The ids of the terms that --add names.
  std::vector<std::string> addedTerms() const;
  // One for each --model, or the project's own, with the other options applied. To compare, each comes
  // both without and with the added terms.
  std::vector<ModelSpec> specs(const Project& project) const;

 private:
  QStringList all(const char* option) const { return parser_.values(QLatin1String(option)); }

  ImportOptions importOptions() const;
  void applySelection(Project& project) const;
  void applyKnown(Project& project) const;
  void applyChances(Project& project) const;
  void applyPriors(DataKind kind, ModelSpec& spec) const;

  QCommandLineParser parser_;
  QString command_;
  QStringList files_;
};

}  // namespace rinkside
