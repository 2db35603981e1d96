#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"
#include "checkpoint/draft.h"

#include <filesystem>
#include <functional>
#include <span>

namespace tare {

class Salvage;
class Writer;

/// Opens a file of a model that has several, by its name relative to the model's folder. Null if it is not there.
using Opener = std::function<SourcePtr(const std::string& name)>;

/// One kind of file: a row of the table in format.cpp. Code outside `formats` asks a row what it can do.
struct Format {
    /// The stable name that JSON reports carry.
    std::string_view name;
    Text (*title)() = nullptr;

    /// `head` is the file's first 512 bytes. Both are null if another row's reader finds this format.
    bool (*recognises)(const Source& file, std::string_view head) = nullptr;
    /// Reads the index, but no tensor data. With a `salvage`, damage to the data is no error.
    void (*read)(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage) = nullptr;

    /// Numbers, texts, nested dicts and sparse tensors, in their order. Otherwise it is a set of named, dense tensors.
    bool holdsObjects = false;
    bool holdsMetadata = false;
    /// Quantised tensors in blocks, and metadata with types. Its programs have names of their own for tensors.
    bool holdsBlocks = false;
    /// Tensors may show the same bytes, so a tie stays a tie.
    bool sharesStorage = false;
    /// Nothing follows its tensor data, so a download that never finished still opens.
    bool endsInData = false;

    // The rest is set only if Tare writes it.

    /// Its word for `--format`.
    std::string_view word;
    /// The usual one first.
    std::span<const std::string_view> extensions;
    /// Set if a tensor of that name cannot be stored. Null if all can.
    std::optional<Error> (*refuses)(const std::string& name, const Tensor& tensor) = nullptr;
    std::unique_ptr<Writer> (*writer)(const Draft& draft) = nullptr;
};

// The rows that other code has to name, since a task is about that very format.
extern const Format torchZipFormat;
extern const Format legacyFormat;
extern const Format tarFormat;
extern const Format torchScriptFormat;
extern const Format pickleFormat;
extern const Format safetensorsFormat;
extern const Format ggufFormat;
extern const Format shardsFormat;
extern const Format dcpFormat;
extern const Format dcpSafetensorsFormat;
extern const Format dtensorFormat;
extern const Format zeroFormat;
extern const Format partsFormat;

/// By its first bytes. Null if Tare cannot read it.
const Format* formatOf(const Source& file);
/// Those that Tare writes, the default first.
std::vector<const Format*> writtenFormats();
/// The written format that an extension promises, in any letter case. Null if none does.
const Format* formatForExtension(std::string_view extension);

/// Whether it is a pickle, or is made of files of which one is.
bool mayHoldCode(const Checkpoint& checkpoint);

} // namespace tare
