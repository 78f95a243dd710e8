#include "Npy.h"

#include "conv/Support/Error.h"
#include "conv/Support/Files.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

constexpr llvm::StringLiteral magic = "\x93NUMPY";

namespace {
struct Header {
  /// As in "<f4": byte order, kind and width.
  StringRef type;
  bool isFortranOrder = false;
  llvm::SmallVector<int64_t, 5> shape;

  size_t getWidth() const { return type[2] - '0'; }
};
} // namespace

static StringRef getNumpyType(ElementType type) {
  static constexpr llvm::StringLiteral types[] = {"<f2", "", "<f4", "|i1",
                                                  "<i4"};
  return types[static_cast<size_t>(type)];
}

/// What follows `key` in the text of a Python dictionary.
static StringRef findValue(StringRef dictionary, StringRef key) {
  return dictionary.split(key).second.ltrim("'\": ");
}

/// Leaves `bytes` at the data.
static Expected<Header> consumeHeader(StringRef &bytes) {
  if (!bytes.consume_front(magic) || bytes.size() < 6)
    return makeError("it is not a .npy file");
  bool isVersion1 = bytes[0] == 1;
  size_t length = isVersion1
                      ? llvm::support::endian::read16le(bytes.data() + 2)
                      : llvm::support::endian::read32le(bytes.data() + 2);
  bytes = bytes.drop_front(isVersion1 ? 4 : 6);
  StringRef dictionary = bytes.take_front(length);
  bytes = bytes.substr(length);

  StringRef order = findValue(dictionary, "fortran_order");
  Header header{.type = findValue(dictionary, "descr").take_until([](char c) {
                  return c == '\'' || c == '"';
                }),
                .isFortranOrder = order.starts_with("True")};
  StringRef shape = findValue(dictionary, "shape");
  bool isValid = shape.consume_front("(") && shape.contains(')') &&
                 (header.isFortranOrder || order.starts_with("False"));
  for (StringRef size : llvm::split(shape.split(')').first, ','))
    if (!size.trim().empty())
      isValid &= !size.trim().getAsInteger(10, header.shape.emplace_back());
  if (!isValid)
    return makeError("its header is damaged");

  StringRef type = header.type;
  if (type.size() != 3 || !StringRef("<>|=").contains(type[0]) ||
      !StringRef("fiu").contains(type[1]) ||
      !StringRef(type[1] == 'f' ? "248" : "1248").contains(type[2]))
    return makeError("its type '{0}' is not a float or an integer of up to 8 "
                     "bytes",
                     type);
  return header;
}

static double readElement(const Header &header, const char *address) {
  size_t width = header.getWidth();
  uint64_t bits = 0;
  for (size_t byte = 0; byte < width; ++byte)
    bits = bits << 8 |
           static_cast<uint8_t>(
               address[header.type[0] == '>' ? byte : width - 1 - byte]);
  if (header.type[1] == 'u')
    return bits;
  if (header.type[1] == 'i')
    return llvm::SignExtend64(bits, width * 8);
  if (width == 2)
    return llvm::APFloat(llvm::APFloat::IEEEhalf(), llvm::APInt(16, bits))
        .convertToDouble();
  return width == 4 ? llvm::bit_cast<float>(static_cast<uint32_t>(bits))
                    : llvm::bit_cast<double>(bits);
}

static int64_t toFortranOrder(int64_t position, llvm::ArrayRef<int64_t> shape) {
  int64_t result = 0;
  for (int64_t size : llvm::reverse(shape)) {
    result = result * size + position % size;
    position /= size;
  }
  return result;
}

Expected<HostTensor> runner::parseNpy(StringRef bytes, const TensorSpec &spec) {
  Expected<Header> header = consumeHeader(bytes);
  if (!header)
    return header.takeError();
  if (header->shape != spec.shape)
    return makeError("its shape is ({0}), but the operand's is ({1})",
                     llvm::iterator_range(header->shape),
                     llvm::iterator_range(spec.shape));
  size_t count = spec.getNumElements(), width = header->getWidth();
  if (bytes.size() != count * width)
    return makeError("it has {0} bytes of data, but its header needs {1}",
                     bytes.size(), count * width);

  if (header->type == getNumpyType(spec.type) && !header->isFortranOrder) {
    Expected<HostTensor> tensor = HostTensor::allocate(spec);
    if (tensor)
      llvm::copy(bytes, tensor->data());
    return tensor;
  }
  std::vector<double> values(count);
  for (auto [position, value] : llvm::enumerate(values)) {
    size_t stored = header->isFortranOrder
                        ? toFortranOrder(position, spec.shape)
                        : position;
    value = readElement(*header, bytes.data() + stored * width);
  }
  return HostTensor::fromValues(spec, llvm::ArrayRef(values));
}

Error runner::saveNpy(StringRef path, const HostTensor &tensor) {
  const TensorSpec &spec = tensor.getSpec();
  ElementType type = spec.type;
  StringRef data(tensor.data(), tensor.getNumBytes());
  std::vector<float> widened;
  if (type == ElementType::BF16) {
    type = ElementType::F32;
    widened.resize(spec.getNumElements());
    tensor.copyTo(llvm::MutableArrayRef(widened));
    data = {reinterpret_cast<char *>(widened.data()), widened.size() * 4};
  }

  std::string header = llvm::formatv(
      "{{'descr': '{0}', 'fortran_order': False, 'shape': ({1}{2}), }",
      getNumpyType(type), llvm::iterator_range(spec.shape),
      spec.shape.size() == 1 ? "," : "");
  // The data starts at a multiple of 64 bytes.
  char versionAndLength[4] = {1, 0};
  size_t prefix = magic.size() + sizeof(versionAndLength);
  header.resize(llvm::alignTo(prefix + header.size() + 1, 64) - prefix, ' ');
  header.back() = '\n';
  llvm::support::endian::write16le(versionAndLength + 2, header.size());
  return writeFile(path, {magic, StringRef(versionAndLength, 4), header, data});
}
