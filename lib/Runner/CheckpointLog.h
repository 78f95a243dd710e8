// Lets a batch continue after crashes and timeouts. The work runs in a worker
// process, which reports its results and its open steps. When it terminates,
// the responsible step is marked as failed, and a new worker inherits the
// records and skips the completed steps.

#ifndef CONV_LIB_RUNNER_CHECKPOINTLOG_H
#define CONV_LIB_RUNNER_CHECKPOINTLOG_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

#include <mutex>

namespace conv::runner {

/// Seconds on a steady clock that all processes share.
double getSeconds();

class CheckpointLog {
public:
  /// Runs `work` in worker processes until one completes it, and collects their
  /// records. Fails if a worker terminates outside every step.
  llvm::Error supervise(llvm::function_ref<void()> work);

  /// Runs `body` as the step named `step`, on any thread. If an earlier worker
  /// terminated in that step or exceeded `timeoutSeconds` (0 for none), returns
  /// that error instead.
  llvm::Error runStep(const std::string &step, double timeoutSeconds,
                      llvm::function_ref<llvm::Error()> body);
  /// Terminates this worker after an unrecoverable error, and fails the calling
  /// thread's step with `reason`. Returns only if there is no supervisor.
  void abortWorker(llvm::StringRef reason);

  /// Stores `value` and prints the texts, atomically. These three are for
  /// the main thread.
  void record(const std::string &key, llvm::json::Value value,
              llvm::StringRef output = "", llvm::StringRef messages = "");
  const llvm::json::Value *lookup(llvm::StringRef key) const;
  /// Shows `text` on a terminal until the next output.
  void showProgress(llvm::StringRef text);

  const llvm::StringMap<llvm::json::Value> &getRecords() const {
    return records;
  }

private:
  class WorkerMonitor;
  [[noreturn]] void runWorker(int pipe, llvm::function_ref<void()> work);
  void send(int kind, const auto &...fields);
  void print(llvm::StringRef output, llvm::StringRef messages);

  llvm::StringMap<llvm::json::Value> records;
  /// The error of each failed step. Workers only read this.
  llvm::StringMap<std::string> failures;
  /// The worker's end of the pipe to its supervisor, or -1.
  int channel = -1;
  std::mutex channelMutex;
  bool showsProgress = false;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_CHECKPOINTLOG_H
