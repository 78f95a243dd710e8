#include "CheckpointLog.h"

#include "conv/Support/Error.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <map>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::StringRef;
namespace json = llvm::json;

namespace {
/// A message is a line with a JSON array, which starts with one of these.
enum Message : int { Begin, End, Abort, Record, Progress, Finished };
} // namespace

/// The innermost step of this thread, or 0.
static thread_local int64_t currentStep = 0;
/// Where a crashing thread writes its step. It is a second pipe, because a
/// signal handler cannot take the first one's lock.
static int crashChannel = -1;

double runner::getSeconds() {
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

static void reportCrash(int signal) {
  std::ignore = write(crashChannel, &currentStep, sizeof(currentStep));
  // The handler has been reset, so this ends the process.
  raise(signal);
}

/// Lets `reportCrash` run even after this thread's stack has overflowed.
static void installSignalStack() {
  static thread_local struct SignalStack {
    SignalStack() {
      stack_t stack{.ss_sp = memory.data(), .ss_size = memory.size()};
      sigaltstack(&stack, nullptr);
    }
    ~SignalStack() {
      stack_t none{.ss_flags = SS_DISABLE};
      sigaltstack(&none, nullptr);
    }
    std::vector<char> memory = std::vector<char>(size_t{64} * 1024);
  } signalStack;
}

/// Terminates this process by SIGPIPE, and with it the worker.
[[noreturn]] static void exitOnBrokenPipe() {
  raise(SIGPIPE);
  _exit(1);
}

/// Monitors one worker from the supervisor process.
class CheckpointLog::WorkerMonitor {
public:
  WorkerMonitor(CheckpointLog &checkpoints, pid_t worker)
      : checkpoints(checkpoints), worker(worker) {}

  /// Returns whether the worker completed its work.
  bool waitForExit(int pipe, int crashPipe) {
    while (receiveMessages(pipe))
      checkTimeouts();
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, worker, &status, 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE)
      exitOnBrokenPipe();
    if (reason.empty()) {
      std::ignore = read(crashPipe, &failedStepId, sizeof(failedStepId));
      reason = WIFSIGNALED(status)
                   ? llvm::formatv("the process crashed: {0}",
                                   strsignal(WTERMSIG(status)))
                         .str()
                   : llvm::formatv("the process exited with status {0}",
                                   WEXITSTATUS(status))
                         .str();
    }
    return isFinished;
  }

  /// Marks the step that terminated the worker as failed.
  Error markFailedStep() {
    // If no thread reported a step, the main thread's innermost one fails.
    for (const auto &[id, step] : llvm::reverse(steps))
      if (id == failedStepId || (failedStepId == 0 && step.isOnMainThread)) {
        checkpoints.failures[step.name] = reason;
        return Error::success();
      }
    return llvm::createStringError(reason);
  }

private:
  struct Step {
    std::string name;
    double timeoutSeconds, start;
    bool isOnMainThread;
  };

  /// Handles pending messages. Returns false once the worker has exited.
  bool receiveMessages(int pipe) {
    constexpr int pollMilliseconds = 100;
    pollfd request{.fd = pipe, .events = POLLIN};
    char bytes[1 << 16];
    for (int wait = pollMilliseconds; poll(&request, 1, wait) > 0; wait = 0) {
      ssize_t size =
          llvm::sys::RetryAfterSignal(-1, read, pipe, &bytes[0], sizeof(bytes));
      if (size <= 0)
        return false;
      pending.append(bytes, size);
      StringRef rest = pending;
      while (rest.contains('\n')) {
        StringRef line;
        std::tie(line, rest) = rest.split('\n');
        if (auto message = llvm::expectedToOptional(json::parse(line)))
          handleMessage(*message->getAsArray());
      }
      pending = rest.str();
    }
    return true;
  }

  void handleMessage(const json::Array &message) {
    auto getInteger = [&](size_t index) {
      return *message[index].getAsInteger();
    };
    auto getString = [&](size_t index) {
      return message[index].getAsString()->str();
    };
    switch (getInteger(0)) {
    case Begin:
      steps[getInteger(1)] = {getString(2), *message[3].getAsNumber(),
                              getSeconds(), *message[4].getAsBoolean()};
      break;
    case End:
      steps.erase(getInteger(1));
      break;
    case Abort:
      killWorker(getInteger(1), getString(2));
      break;
    case Record:
      checkpoints.record(getString(1), message[2], getString(3), getString(4));
      break;
    case Progress:
      checkpoints.showProgress(getString(1));
      break;
    case Finished:
      isFinished = true;
    }
  }

  void checkTimeouts() {
    for (const auto &[id, step] : steps)
      if (step.timeoutSeconds > 0 &&
          getSeconds() > step.start + step.timeoutSeconds)
        killWorker(id, llvm::formatv("timed out after {0:f1} s "
                                     "(--timeout sets this)",
                                     step.timeoutSeconds));
  }

  void killWorker(int64_t id, const std::string &cause) {
    if (!reason.empty())
      return;
    failedStepId = id;
    reason = cause;
    // The step fails even if it ends before the signal arrives.
    if (auto step = steps.find(id); step != steps.end())
      steps[failedStepId = -1] = step->second;
    kill(worker, SIGKILL);
  }

  CheckpointLog &checkpoints;
  pid_t worker;
  std::string pending;
  /// The open steps. Later ones have greater numbers.
  std::map<int64_t, Step> steps;
  int64_t failedStepId = 0;
  std::string reason;
  bool isFinished = false;
};

void CheckpointLog::send(int kind, const auto &...fields) {
  if (channel < 0)
    return;
  json::Array message{kind, fields...};
  std::string line = llvm::formatv("{0}\n", json::Value(std::move(message)));
  std::lock_guard lock(channelMutex);
  llvm::raw_fd_ostream stream(channel, /*shouldClose=*/false);
  stream << line;
  stream.flush();
  // Only the supervisor's exit breaks the pipe.
  if (stream.has_error())
    _exit(1);
}

void CheckpointLog::runWorker(int pipe, llvm::function_ref<void()> work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  channel = pipe;
  struct sigaction action = {};
  action.sa_handler = reportCrash;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
    sigaction(signal, &action, nullptr);
  llvm::install_fatal_error_handler(
      [](void *checkpoints, const char *reason, bool) {
        static_cast<CheckpointLog *>(checkpoints)
            ->abortWorker(std::string("LLVM fatal error: ") + reason);
      },
      this);
  work();
  send(Finished);
  _exit(0);
}

Error CheckpointLog::supervise(llvm::function_ref<void()> work) {
  while (true) {
    int pipe[2], crashPipe[2];
    std::fflush(nullptr);
    pid_t worker = -1;
    if (pipe2(pipe, O_CLOEXEC) == 0 &&
        pipe2(crashPipe, O_CLOEXEC | O_NONBLOCK) == 0)
      worker = fork();
    if (worker < 0)
      return makeError("cannot start a worker process: {0}",
                       llvm::sys::StrError());
    if (worker == 0) {
      close(pipe[0]);
      crashChannel = crashPipe[1];
      runWorker(pipe[1], work);
    }
    close(pipe[1]);
    close(crashPipe[1]);
    WorkerMonitor monitor(*this, worker);
    bool isFinished = monitor.waitForExit(pipe[0], crashPipe[0]);
    close(pipe[0]);
    close(crashPipe[0]);
    print("", "");
    if (isFinished)
      return Error::success();
    if (Error error = monitor.markFailedStep())
      return error;
  }
}

Error CheckpointLog::runStep(const std::string &step, double timeoutSeconds,
                             llvm::function_ref<Error()> body) {
  if (auto failure = failures.find(step); failure != failures.end())
    return llvm::createStringError(failure->second);
  if (channel < 0)
    return body();
  installSignalStack();
  static std::atomic<int64_t> lastStep = 0;
  int64_t outer = std::exchange(currentStep, ++lastStep);
  send(Begin, currentStep, step, timeoutSeconds, gettid() == getpid());
  Error error = body();
  send(End, std::exchange(currentStep, outer));
  return error;
}

void CheckpointLog::abortWorker(StringRef reason) {
  if (channel < 0)
    return;
  send(Abort, currentStep, reason);
  _exit(1);
}

void CheckpointLog::record(const std::string &key, json::Value value,
                           StringRef output, StringRef messages) {
  send(Record, key, value, json::fixUTF8(output), json::fixUTF8(messages));
  if (channel < 0 && !(output.empty() && messages.empty()))
    print(output, messages);
  records.insert_or_assign(key, std::move(value));
}

const json::Value *CheckpointLog::lookup(StringRef key) const {
  auto found = records.find(key);
  return found == records.end() ? nullptr : &found->second;
}

void CheckpointLog::print(StringRef output, StringRef messages) {
  if (std::exchange(showsProgress, false))
    llvm::errs() << "\r\033[K";
  llvm::errs() << messages;
  std::fwrite(output.data(), 1, output.size(), stdout);
  std::fflush(stdout);
}

void CheckpointLog::showProgress(StringRef text) {
  if (!llvm::sys::Process::StandardErrIsDisplayed())
    return;
  if (channel >= 0)
    return send(Progress, text);
  // A line that wraps could not be erased.
  constexpr size_t maxColumns = 79;
  llvm::errs() << "\r\033[K" << text.take_front(maxColumns);
  showsProgress = true;
}
