#include "CodeObject.h"

#include "ISA/Message.h"

#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Object/ELF.h"

#include <unistd.h>

using namespace llvm;
using namespace llvm::amdhsa;

namespace conv::sim {

using ElfFile = object::ELF64LEFile;

/// Limits far above any real kernel, which keep a damaged size from exhausting
/// the host.
static constexpr uint64_t maxImageBytes = 256 << 20, maxArgumentBytes = 1 << 20,
                          maxScratchBytes = 256 << 10;
/// What HIP gives a kernel that calls functions it cannot see.
static constexpr uint32_t dynamicStackBytes = 1024;

std::string Kernel::locate(const Instruction &instruction) const {
  int64_t offset = (int64_t(instruction.position) - int64_t(entry)) * 4;
  return formatMessage("%c%#lx: %s", offset < 0 ? '-' : '+', std::abs(offset),
                       instruction.text.c_str());
}

/// A damaged header may claim more bytes than the caller has, so they go
/// through a pipe: the kernel rejects a bad address where a copy would crash.
static Expected<std::string> copyGuarded(const void *from, uint64_t bytes) {
  int ends[2];
  if (bytes > maxImageBytes || pipe(ends))
    return createStringError("its header gives an impossible size");
  std::string copy(bytes, '\0');
  uint64_t done = 0;
  while (done < bytes) {
    ssize_t count = write(ends[1], static_cast<const char *>(from) + done,
                          std::min<uint64_t>(bytes - done, PIPE_BUF));
    if (count <= 0 || read(ends[0], &copy[done], count) != count)
      break;
    done += count;
  }
  close(ends[0]);
  close(ends[1]);
  if (done < bytes)
    return createStringError("it is cut short");
  return copy;
}

static Error checkHeader(const ELF::Elf64_Ehdr &header,
                         const Architecture &architecture) {
  if (!header.checkMagic() || header.getFileClass() != ELF::ELFCLASS64 ||
      header.e_machine != ELF::EM_AMDGPU ||
      header.e_ident[ELF::EI_OSABI] != ELF::ELFOSABI_AMDGPU_HSA)
    return createStringError("it is not an AMDGPU ELF file");
  if (header.e_type != ELF::ET_DYN)
    return createStringError("it has not been linked");
  unsigned abi = header.e_ident[ELF::EI_ABIVERSION];
  if (abi < ELF::ELFABIVERSION_AMDGPU_HSA_V4 ||
      abi > ELF::ELFABIVERSION_AMDGPU_HSA_V6)
    return createStringError("its version is %u, not 4, 5 or 6", abi + 2);
  if ((header.e_flags & ELF::EF_AMDGPU_MACH) != architecture.elfMachine)
    return createStringError("it was not compiled for " + architecture.name);
  return Error::success();
}

static Expected<std::string> copyFile(const void *file,
                                      const Architecture &architecture) {
  ELF::Elf64_Ehdr header;
  std::string start;
  if (Error error = copyGuarded(file, sizeof(header)).moveInto(start))
    return error;
  std::memcpy(&header, start.data(), sizeof(header));
  if (Error error = checkHeader(header, architecture))
    return error;
  // Linkers put the section headers last.
  return copyGuarded(file,
                     header.e_shoff + header.e_shnum * sizeof(ELF::Elf64_Shdr));
}

namespace {
/// Reads the parts of a file whose header is known to be sound.
struct Reader {
  Error readSegments();
  Error readSymbols();
  Error relocate(uint64_t base);
  Error readMetadata();
  Expected<Kernel> readKernel(msgpack::DocNode &node,
                              const Architecture &architecture);

  const ElfFile &elf;
  ElfFile::Elf_Phdr_Range segments;
  ElfFile::Elf_Shdr_Range sections;
  /// The segments at their addresses, and which part of them is code.
  std::vector<char> image;
  uint64_t codeStart = 0, codeBytes = 0;
  std::vector<std::pair<StringRef, uint64_t>> symbols;
  msgpack::Document metadata;
};
} // namespace

static bool fits(uint64_t offset, uint64_t bytes, uint64_t size) {
  return offset <= size && bytes <= size - offset;
}

Error Reader::readSegments() {
  if (Error error = elf.program_headers().moveInto(segments))
    return error;
  for (const ElfFile::Elf_Phdr &segment : segments) {
    if (segment.p_type != ELF::PT_LOAD)
      continue;
    if (!fits(segment.p_offset, segment.p_filesz, elf.getBufSize()) ||
        !fits(segment.p_vaddr, segment.p_memsz, maxImageBytes) ||
        segment.p_filesz > segment.p_memsz)
      return createStringError("a segment lies outside the file");
    image.resize(
        std::max<uint64_t>(image.size(), segment.p_vaddr + segment.p_memsz));
    std::copy_n(elf.base() + segment.p_offset, uint64_t(segment.p_filesz),
                image.begin() + segment.p_vaddr);
    if (segment.p_flags & ELF::PF_X) {
      codeStart = segment.p_vaddr;
      codeBytes = segment.p_filesz;
    }
  }
  if (codeBytes == 0 || codeStart % 4)
    return createStringError("it has no code");
  return Error::success();
}

Error Reader::readSymbols() {
  if (Error error = elf.sections().moveInto(sections))
    return error;
  for (const ElfFile::Elf_Shdr &section : sections) {
    if (section.sh_type != ELF::SHT_DYNSYM)
      continue;
    StringRef names;
    ElfFile::Elf_Sym_Range table;
    if (Error error = elf.getStringTableForSymtab(section).moveInto(names))
      return error;
    if (Error error = elf.symbols(&section).moveInto(table))
      return error;
    for (const ElfFile::Elf_Sym &symbol : table) {
      StringRef name;
      if (Error error = symbol.getName(names).moveInto(name))
        return error;
      if (!name.empty() && symbol.isUndefined())
        return createStringError("it needs the undefined symbol " + name);
      symbols.emplace_back(name, symbol.st_value);
    }
  }
  return Error::success();
}

Error Reader::relocate(uint64_t base) {
  for (const ElfFile::Elf_Shdr &section : sections) {
    if (section.sh_type != ELF::SHT_RELA ||
        !(section.sh_flags & ELF::SHF_ALLOC))
      continue;
    ElfFile::Elf_Rela_Range relocations;
    if (Error error = elf.relas(section).moveInto(relocations))
      return error;
    for (const ElfFile::Elf_Rela &relocation : relocations) {
      uint32_t type = relocation.getType(/*isMips64EL=*/false);
      uint32_t symbol = relocation.getSymbol(/*isMips64EL=*/false);
      if ((type != ELF::R_AMDGPU_ABS64 && type != ELF::R_AMDGPU_RELATIVE64) ||
          symbol >= symbols.size() ||
          !fits(relocation.r_offset, 8, image.size()))
        return createStringError("it has a relocation that cannot be applied");
      uint64_t value = base + symbols[symbol].second + relocation.r_addend;
      std::memcpy(&image[relocation.r_offset], &value, 8);
    }
  }
  return Error::success();
}

/// Whether a blob is whole MessagePack whose keys are strings. LLVM's document
/// reader takes that for granted.
static bool isPlainMessagePack(msgpack::Reader &reader, bool isKey = false,
                               unsigned depth = 0) {
  msgpack::Object object;
  if (!expectedToOptional(reader.read(object)).value_or(false) || depth > 16 ||
      (isKey && object.Kind != msgpack::Type::String))
    return false;
  bool isMap = object.Kind == msgpack::Type::Map;
  if (!isMap && object.Kind != msgpack::Type::Array)
    return true;
  for (size_t i = 0; i < object.Length * (isMap ? 2 : 1); ++i)
    if (!isPlainMessagePack(reader, isMap && i % 2 == 0, depth + 1))
      return false;
  return true;
}

Error Reader::readMetadata() {
  for (const ElfFile::Elf_Phdr &segment : segments) {
    if (segment.p_type != ELF::PT_NOTE ||
        !fits(segment.p_offset, segment.p_filesz, elf.getBufSize()))
      continue;
    Error error = Error::success();
    StringRef blob;
    for (const ElfFile::Elf_Note &note : elf.notes(segment, error))
      if (note.getType() == ELF::NT_AMDGPU_METADATA)
        blob = note.getDescAsStringRef(4);
    if (error)
      return error;
    msgpack::Reader reader(blob);
    if (isPlainMessagePack(reader) &&
        metadata.readFromBlob(blob, /*Multi=*/false))
      return Error::success();
  }
  return createStringError("it has no readable metadata");
}

/// A map's entry, or null if it is missing or of another type.
static msgpack::DocNode *lookUp(msgpack::DocNode &map, StringRef key,
                                msgpack::Type type) {
  if (map.isEmpty() || !map.isMap())
    return nullptr;
  auto found = map.getMap().find(key);
  return found != map.getMap().end() && found->second.getKind() == type
             ? &found->second
             : nullptr;
}

static uint64_t getNumber(msgpack::DocNode &map, StringRef key) {
  msgpack::DocNode *node = lookUp(map, key, msgpack::Type::UInt);
  return node ? node->getUInt() : 0;
}

static StringRef getString(msgpack::DocNode &map, StringRef key) {
  msgpack::DocNode *node = lookUp(map, key, msgpack::Type::String);
  return node ? node->getString() : "";
}

static void countRegisters(Kernel &kernel) {
  uint32_t resources = kernel.descriptor.compute_pgm_rsrc1;
  unsigned vectorBlocks = AMDHSA_BITS_GET(
      resources, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT);
  unsigned scalarBlocks = AMDHSA_BITS_GET(
      resources, COMPUTE_PGM_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT);
  kernel.sgprs = alignTo((scalarBlocks + 1) * 8, 16);
  if (kernel.architecture->isRdna()) {
    kernel.vgprs = kernel.vectorRegisters =
        std::min((vectorBlocks + 1) * 256 / kernel.waveSize, 256u);
    return;
  }
  if (!kernel.architecture->hasUnifiedRegisters()) {
    kernel.vgprs = kernel.agprs = kernel.vectorRegisters =
        (vectorBlocks + 1) * 4;
    return;
  }
  unsigned accumulatorBlock =
      AMDHSA_BITS_GET(kernel.descriptor.compute_pgm_rsrc3,
                      COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET);
  kernel.vectorRegisters = (vectorBlocks + 1) * 8;
  kernel.vgprs = std::min((accumulatorBlock + 1) * 4, kernel.vectorRegisters);
  kernel.agprs = std::min(kernel.vectorRegisters - kernel.vgprs, 256u);
}

Expected<Kernel> Reader::readKernel(msgpack::DocNode &node,
                                    const Architecture &architecture) {
  Kernel kernel{getString(node, ".name").str(), &architecture};
  auto damaged = [&](const Twine &what) {
    return createStringError("kernel '" + kernel.name + "' has " + what);
  };
  auto symbol = find_if(symbols, [&](const auto &symbol) {
    return symbol.first == getString(node, ".symbol");
  });
  kernel_descriptor_t &descriptor = kernel.descriptor;
  if (symbol == symbols.end() || symbol->first.empty() ||
      !fits(symbol->second, sizeof(descriptor), image.size()))
    return damaged("no descriptor");
  std::memcpy(&descriptor, &image[symbol->second], sizeof(descriptor));

  uint64_t entry =
      symbol->second + descriptor.kernel_code_entry_byte_offset - codeStart;
  if (entry >= codeBytes || entry % 4)
    return damaged("its entry point outside the code");
  kernel.entry = entry / 4;
  bool isWave32 = descriptor.kernel_code_properties &
                  KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32;
  kernel.waveSize = architecture.isRdna() && isWave32 ? 32 : 64;
  kernel.usesWgpMode =
      architecture.isRdna() &&
      descriptor.compute_pgm_rsrc1 & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE;
  countRegisters(kernel);

  if (descriptor.private_segment_fixed_size > maxScratchBytes)
    return damaged("more scratch than a wave can address");
  kernel.scratchBytes = alignTo(descriptor.private_segment_fixed_size, 16);
  if (descriptor.kernel_code_properties &
      KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK)
    kernel.scratchBytes += dynamicStackBytes;

  uint64_t argumentBytes = getNumber(node, ".kernarg_segment_size");
  if (argumentBytes > maxArgumentBytes)
    return damaged("an impossible argument size");
  kernel.argumentBytes = argumentBytes;
  kernel.maxThreads =
      std::min<uint64_t>(getNumber(node, ".max_flat_workgroup_size"), 1024);
  if (msgpack::DocNode *list = lookUp(node, ".args", msgpack::Type::Array)) {
    for (msgpack::DocNode &argument : list->getArray()) {
      uint64_t offset = getNumber(argument, ".offset");
      uint64_t size = getNumber(argument, ".size");
      if (!fits(offset, size, argumentBytes))
        return damaged("an argument outside its argument segment");
      kernel.arguments.push_back({getString(argument, ".value_kind").str(),
                                  uint32_t(offset), uint32_t(size)});
    }
  }
  return kernel;
}

Error CodeObject::load(const void *file, const Architecture &architecture,
                       DeviceMemory &memory) {
  std::string bytes;
  if (Error error = copyFile(file, architecture).moveInto(bytes))
    return error;
  Expected<ElfFile> elf = ElfFile::create(bytes);
  if (!elf)
    return elf.takeError();
  Reader reader{*elf};
  for (auto step :
       {&Reader::readSegments, &Reader::readSymbols, &Reader::readMetadata})
    if (Error error = (reader.*step)())
      return error;

  msgpack::DocNode *list =
      lookUp(reader.metadata.getRoot(), "amdhsa.kernels", msgpack::Type::Array);
  if (!list)
    return createStringError("its metadata lists no kernels");
  for (msgpack::DocNode &node : list->getArray())
    if (Error error = reader.readKernel(node, architecture)
                          .moveInto(kernels.emplace_back()))
      return error;

  image.emplace(memory, reader.image.size());
  if (!image->getAddress())
    return createStringError("the device has no memory for it");
  if (Error error = reader.relocate(image->getAddress()))
    return error;
  copy(reader.image, image->getHost());

  unsigned ecc = elf->getHeader().e_flags & ELF::EF_AMDGPU_FEATURE_SRAMECC_V4;
  bool hasSramEcc = ecc == ELF::EF_AMDGPU_FEATURE_SRAMECC_ANY_V4 ||
                    ecc == ELF::EF_AMDGPU_FEATURE_SRAMECC_ON_V4;
  auto *code =
      reinterpret_cast<const uint32_t *>(image->getHost() + reader.codeStart);
  for (Kernel &kernel : kernels)
    kernel.program =
        &programs
             .try_emplace(kernel.waveSize, ArrayRef(code, reader.codeBytes / 4),
                          image->getAddress() + reader.codeStart,
                          Target{architecture, hasSramEcc, kernel.waveSize})
             .first->second;
  return Error::success();
}

} // namespace conv::sim
