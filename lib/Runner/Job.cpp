#include "Job.h"

#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Runner/CommandLine/ProblemList.h"
#include "conv/Runner/CommandLine/UnknownFlagError.h"
#include "conv/Support/Files.h"
#include "conv/Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::StringRef;
// A job's strings are written as JSON, which must be UTF-8.
using llvm::json::fixUTF8;

static Job makeJob(const Options &options, StringRef name) {
  return {.name = fixUTF8(name),
          .config = fixUTF8(options.config),
          .verify = options.verify != 0U,
          .tune = options.tune};
}

static Error suggestOptions(Error error) {
  return UnknownFlagError::addKnownFlags(std::move(error), Options::getNames());
}

static void addCommand(const Options &options, const ListedCommand &listed,
                       StringRef file, std::vector<Job> &jobs) {
  Job job = makeJob(options, listed.name.empty() ? llvm::join(listed.words, " ")
                                                 : listed.name);
  job.file = fixUTF8(file);
  job.line = listed.line;
  job.count = listed.count;

  // These go first, so that a line's own flags win.
  std::vector<std::string> words = listed.words;
  for (const auto &[flag, value] : {std::pair{"--epilogue", options.epilogue},
                                    {"--math", options.math},
                                    {"--config", options.config}})
    if (!value.empty())
      words.insert(words.begin() + 1, {flag, value});
  llvm::Expected<Command> command = parseCommand(words, listed.isLogged);
  if (!command) {
    // The runner's options cannot appear on a line of a list.
    job.failure =
        Failure(rejectInput(file.empty() ? suggestOptions(command.takeError())
                                         : command.takeError()));
    jobs.push_back(job);
    return;
  }
  job.epilogue = command->epilogue;
  job.config = fixUTF8(command->config);
  if (!options.verify)
    job.verify = command->verify.value_or(true);
  job.tune |= command->tune && options.runs() && !options.randomConfigs;
  job.printsPerfLine = command->printsPerfLine;
  job.assumptions = command->assumptions;
  for (const Command::Part &part : command->parts) {
    job.part = part;
    jobs.push_back(job);
  }
}

/// Whether both paths lead to one regular file.
static bool isSameFile(StringRef first, StringRef second) {
  namespace fs = llvm::sys::fs;
  return fs::is_regular_file(first) && fs::equivalent(first, second);
}

static Error checkNotOverwritten(const Options &options, StringRef input) {
  for (const std::string &output : options.save)
    if (output != "-" &&
        isSameFile(output, input == "-" ? "/dev/stdin" : input))
      return rejectInput("--save '{0}' would overwrite the input '{1}'", output,
                         input);
  return Error::success();
}

static Error addList(const Options &options, StringRef path, JobList &list) {
  if (Error error = checkNotOverwritten(options, path))
    return error;
  ProblemListReader reader;
  if (Error error = readLines(path, [&](StringRef line, int64_t number) {
        reader.addLine(line, number);
      }))
    return rejectInput(std::move(error));
  ProblemList found = reader.takeList();
  if (found.commands.empty())
    return rejectInput("'{0}' has no convolution, pool or shuffle ({1} other "
                       "operations)",
                       path, found.skipped);
  list.skipped += found.skipped;
  for (const ListedCommand &command : found.commands)
    addCommand(options, command, path, list.jobs);
  return Error::success();
}

static Error addModule(const Options &options, StringRef path, StringRef bytes,
                       JobList &list) {
  for (auto [name, isGiven] :
       {std::pair{"--verify 1", options.verify.value_or(0) != 0},
        {"--config", !options.config.empty()},
        {"--constant-weights", options.constantWeights},
        {"--emit", !options.emit.empty()},
        {"--explain", options.explain},
        {"--list-configs", options.listConfigs},
        {"--mlir-print-ir-after-all", options.printsIr},
        {"--random-configs", options.randomConfigs.has_value()},
        {"--tune", options.tune}})
    if (isGiven)
      return rejectInput(
          "{0} needs a function's source, but '{1}' is a compiled module", name,
          path);
  Job &job = list.jobs.emplace_back(makeJob(options, path));
  job.verify = false;
  if (Error error = deserializeModule(bytes).moveInto(job.module))
    return rejectInput("cannot load '{0}': {1}", path,
                       toString(std::move(error)));
  return Error::success();
}

static Error addFile(const Options &options, StringRef path, JobList &list) {
  if (!options.epilogue.empty() || !options.math.empty())
    return rejectInput("--epilogue and --math apply to lines; an MLIR file has "
                       "them as ops and attributes");
  if (Error error = checkNotOverwritten(options, path))
    return error;
  auto file = readFile(path);
  if (!file)
    return rejectInput(file.takeError());
  if ((*file)->getBuffer().starts_with(moduleFormat.magic))
    return addModule(options, path, (*file)->getBuffer(), list);
  list.jobs.emplace_back(makeJob(options, path)).text = (*file)->getBuffer();
  return Error::success();
}

static bool isFlag(StringRef word) {
  return word != "-" && word.starts_with("-");
}

static bool isPath(StringRef word) {
  return word == "-" || word.find_first_of("./") != StringRef::npos;
}

static Error rejectFlag(StringRef flag) {
  return rejectInput(suggestOptions(llvm::make_error<UnknownFlagError>(flag)));
}

static Error addWords(const Options &options, JobList &list) {
  llvm::ArrayRef<std::string> words = options.words;
  StringRef first = words.front();
  if (isFlag(first))
    return rejectFlag(first);
  if (!options.problems.empty())
    return rejectInput("--problems cannot be combined with '{0}'", first);
  if (llvm::ArrayRef<std::string> command = dropProgram(words);
      !command.empty() && isBaseWord(command.front())) {
    words = command;
  } else if (isPath(first)) {
    for (StringRef path : words) {
      if (isFlag(path))
        return rejectFlag(path);
      if (!isPath(path))
        return rejectInput("unexpected '{0}' after the MLIR file", path);
      if (Error error = addFile(options, path, list))
        return error;
    }
    return Error::success();
  }
  addCommand(options, {.words = words}, "", list.jobs);
  return list.jobs.front().failure.toError();
}

static Error filterJobs(const std::string &pattern, std::vector<Job> &jobs) {
  llvm::Regex regex(pattern);
  if (std::string reason; !regex.isValid(reason))
    return rejectInput("--only '{0}' is not a regular expression: {1}", pattern,
                       reason);
  llvm::erase_if(jobs, [&](const Job &job) { return !regex.match(job.name); });
  if (jobs.empty())
    return rejectInput("no problem's name matches --only '{0}'", pattern);
  return Error::success();
}

llvm::Expected<JobList> runner::collectJobs(const Options &options) {
  JobList list;
  if (options.words.empty() && options.problems.empty())
    return rejectInput("nothing to run; --help shows how to name a problem");
  if (!options.words.empty())
    if (Error error = addWords(options, list))
      return error;
  for (const std::string &path : options.problems)
    if (Error error = addList(options, path, list))
      return error;
  if (!options.only.empty())
    if (Error error = filterJobs(options.only, list.jobs))
      return error;
  // A candidate may only win once it has been checked.
  for (Job &job : list.jobs)
    job.verify |= job.tune;
  if (list.jobs.size() > 1 &&
      !(options.load.empty() && options.save.empty() && options.emit.empty()))
    return rejectInput("--load, --save and --emit need one problem and one "
                       "direction (-F 1, 2 or 4), not {0}",
                       list.jobs.size());
  return list;
}
