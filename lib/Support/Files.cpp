#include "conv/Support/Files.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <fcntl.h>
#include <unistd.h>

using namespace conv;
using llvm::Error;
using llvm::StringRef;
namespace endian = llvm::support::endian;
namespace fs = llvm::sys::fs;

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
conv::readFile(const llvm::Twine &path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return makeError("cannot read '{0}': {1}", path.str(),
                     buffer.getError().message());
  return std::move(*buffer);
}

static std::error_code writeAll(llvm::raw_fd_ostream &stream,
                                llvm::ArrayRef<StringRef> pieces) {
  for (StringRef piece : pieces)
    stream << piece;
  stream.flush();
  std::error_code code = stream.error();
  // A stream that is destroyed with an error ends the process.
  stream.clear_error();
  return code;
}

/// Creates `path`, which gets its name only once it is complete, so that a
/// signal leaves no partial file.
static std::error_code createFile(const std::string &path,
                                  llvm::ArrayRef<StringRef> pieces) {
  std::string directory = llvm::sys::path::parent_path(path).str();
  int unnamed = open(directory.empty() ? "." : directory.c_str(),
                     O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (unnamed >= 0) {
    llvm::raw_fd_ostream stream(unnamed, /*shouldClose=*/true);
    std::error_code code = writeAll(stream, pieces);
    std::string source = "/proc/self/fd/" + std::to_string(unnamed);
    if (code || linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path.c_str(),
                       AT_SYMLINK_FOLLOW) == 0)
      return code;
  }
  // NFS and FAT have no unnamed files.
  std::error_code code;
  llvm::raw_fd_ostream stream(path, code, fs::CD_CreateNew);
  return code ? code : writeAll(stream, pieces);
}

// llvm::writeToOutput does much the same, but it installs signal handlers and
// ends the process on a full disk.
static std::error_code replace(StringRef path,
                               llvm::ArrayRef<StringRef> pieces) {
  std::error_code code;
  if (path == "-" || (fs::exists(path) && !fs::is_regular_file(path))) {
    llvm::raw_fd_ostream stream(path, code);
    return code ? code : writeAll(stream, pieces);
  }

  llvm::SmallString<128> destination;
  if (fs::real_path(path, destination))
    destination = path;
  // The model covers only the suffix, since the path itself may hold a '%'.
  llvm::SmallString<16> suffix;
  fs::createUniquePath(".%%%%%%%%%%%%.tmp", suffix, /*MakeAbsolute=*/false);
  std::string temporary = (destination + suffix).str();
  code = createFile(temporary, pieces);
  if (auto permissions = fs::getPermissions(destination); permissions && !code)
    code = fs::setPermissions(temporary, *permissions);
  if (!code)
    code = fs::rename(temporary, destination);
  if (code)
    std::ignore = fs::remove(temporary);
  return code;
}

Error conv::writeFile(const llvm::Twine &path,
                      llvm::ArrayRef<StringRef> pieces) {
  std::string name = path.str();
  if (std::error_code code = replace(name, pieces))
    return makeError("cannot write '{0}': {1}", name, code.message());
  return Error::success();
}

std::string FileFormat::seal(StringRef payload) const {
  char words[16];
  endian::write64le(words, version);
  endian::write64le(words + 8, llvm::xxh3_64bits(payload));
  return (magic + StringRef(words, sizeof(words)) + payload).str();
}

llvm::Expected<StringRef> FileFormat::unseal(StringRef bytes) const {
  if (!bytes.consume_front(magic) || bytes.size() < 16)
    return makeError("this is not a convc {0} file", noun);
  if (uint64_t found = endian::read64le(bytes.data()); found != version)
    return makeError("the {0} file has format version {1}, but this build "
                     "reads version {2}",
                     noun, found, version);
  StringRef payload = bytes.drop_front(16);
  if (endian::read64le(bytes.data() + 8) != llvm::xxh3_64bits(payload))
    return makeError("the {0} file is damaged: its checksum is wrong", noun);
  return payload;
}
