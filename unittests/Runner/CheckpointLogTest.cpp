#include "CheckpointLog.h"

#include "gtest/gtest.h"

#include <csignal>
#include <thread>

#include <unistd.h>

using namespace conv::runner;
using llvm::Error;

/// Runs `body` as a step, and records its outcome.
static void recordStep(CheckpointLog &checkpoints, const std::string &step,
                       llvm::function_ref<void()> body, double seconds = 0) {
  if (!checkpoints.lookup(step))
    checkpoints.record(step, toString(checkpoints.runStep(step, seconds, [&] {
                         body();
                         return Error::success();
                       })));
}

static std::string getOutcome(const CheckpointLog &checkpoints,
                              llvm::StringRef step) {
  const llvm::json::Value *outcome = checkpoints.lookup(step);
  return outcome ? outcome->getAsString()->str() : "never ran";
}

TEST(CheckpointLog, EachKindOfTerminationFailsOnlyItsStep) {
  CheckpointLog checkpoints;
  llvm::cantFail(checkpoints.supervise([&] {
    recordStep(checkpoints, "first", [] {});
    recordStep(checkpoints, "crash", [] { raise(SIGSEGV); });
    recordStep(checkpoints, "kill", [] { raise(SIGKILL); });
    recordStep(checkpoints, "exit", [] { _exit(3); });
    recordStep(checkpoints, "fatal",
               [] { llvm::report_fatal_error("no such op"); });
    recordStep(checkpoints, "abandon",
               [&] { checkpoints.abortWorker("the context is dead"); });
    recordStep(checkpoints, "hang", [] { pause(); }, 0.1);
    recordStep(checkpoints, "last", [] {});
  }));
  EXPECT_EQ(getOutcome(checkpoints, "first"), "");
  EXPECT_EQ(getOutcome(checkpoints, "crash"),
            "the process crashed: Segmentation fault");
  EXPECT_EQ(getOutcome(checkpoints, "kill"), "the process crashed: Killed");
  EXPECT_EQ(getOutcome(checkpoints, "exit"),
            "the process exited with status 3");
  EXPECT_EQ(getOutcome(checkpoints, "fatal"), "LLVM fatal error: no such op");
  EXPECT_EQ(getOutcome(checkpoints, "abandon"), "the context is dead");
  EXPECT_TRUE(getOutcome(checkpoints, "hang").starts_with("timed out"));
  EXPECT_EQ(getOutcome(checkpoints, "last"), "");
}

TEST(CheckpointLog, FailsTheStepOfTheThreadThatCrashed) {
  CheckpointLog checkpoints;
  llvm::cantFail(checkpoints.supervise([&] {
    std::string outcome;
    recordStep(checkpoints, "main", [&] {
      std::thread([&] {
        outcome = toString(
            checkpoints.runStep("other", 0, []() -> Error { abort(); }));
      }).join();
    });
    checkpoints.record("other", outcome);
  }));
  EXPECT_EQ(getOutcome(checkpoints, "main"), "");
  EXPECT_EQ(getOutcome(checkpoints, "other"), "the process crashed: Aborted");
}

TEST(CheckpointLog, FailsOnAnExitOutsideEveryStep) {
  CheckpointLog checkpoints;
  EXPECT_EQ(toString(checkpoints.supervise([] { _exit(0); })),
            "the process exited with status 0");
}
