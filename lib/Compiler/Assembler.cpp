#include "conv/Compiler/Assembler.h"

#include "conv/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/ThreadPool.h"

using namespace conv;
using llvm::StringRef;

namespace {
/// If it cannot be created, its path is empty and every use fails.
class TemporaryFile {
public:
  explicit TemporaryFile(StringRef extension) {
    if (llvm::sys::fs::createTemporaryFile("convc", extension, path))
      path.clear();
  }
  ~TemporaryFile() { std::ignore = llvm::sys::fs::remove(path); }

  StringRef getPath() const { return path; }
  std::string read() const {
    auto file = llvm::expectedToOptional(readFile(path));
    return file ? (*file)->getBuffer().str() : "";
  }

private:
  llvm::SmallString<64> path;
};
} // namespace

/// Adds what the command prints to `output`, and returns whether it succeeded.
static bool execute(llvm::ArrayRef<StringRef> command, std::string &output) {
  TemporaryFile log("log");
  int status =
      llvm::sys::ExecuteAndWait(command.front(), command, std::nullopt,
                                {StringRef(), log.getPath(), log.getPath()});
  output += log.read();
  return status == 0;
}

std::optional<Assembler> Assembler::find(const std::string &target,
                                         int driverVersion) {
  auto program = llvm::sys::findProgramByName("ptxas");
  Assembler assembler;
  // This also fails if the toolkit is older than the GPU's architecture.
  if (!program || !execute({*program, "--gpu-name=" + target, "--version"},
                           assembler.identity))
    return std::nullopt;
  // A driver loads the cubins of every toolkit up to its own major version.
  int major = 0;
  StringRef release = StringRef(assembler.identity).split("release ").second;
  if (release.consumeInteger(10, major) || major > driverVersion / 1000)
    return std::nullopt;
  assembler.program = *program;
  assembler.target = target;
  assembler.identity += assembler.target;
  return assembler;
}

std::string Assembler::assemble(Module &module, unsigned threadCount) const {
  auto assembleObject = [&](std::string &code, std::string &output) {
    // Instructions such as wgmma need the architecture's name with an "a".
    bool isSpecific = StringRef(code).contains(".target " + target + "a");
    std::string architecture = "--gpu-name=" + target + (isSpecific ? "a" : "");
    TemporaryFile ptx("ptx"), cubin("cubin");
    if (llvm::errorToBool(
            writeFile(ptx.getPath(), {StringRef(code).rtrim('\0')})) ||
        !execute({program, architecture, ptx.getPath(), "-o", cubin.getPath()},
                 output))
      return;
    if (std::string assembled = cubin.read(); !assembled.empty())
      code = std::move(assembled);
  };
  std::vector<std::string> outputs(module.codeObjects.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(threadCount));
  for (auto [code, output] : llvm::zip(module.codeObjects, outputs))
    pool.async(assembleObject, std::ref(code), std::ref(output));
  pool.wait();
  return StringRef(llvm::join(outputs, "")).trim().str();
}
