#pragma once

#include "checkpoint/checkpoint.h"
#include "checkpoint/edit.h"

#include <unordered_map>
#include <variant>

namespace tare {

/// A file to be written, complete but for the bytes of its tensors, which come in segments.
struct Draft {
    struct Segment {
        DType dtype = DType::Float32;
        std::uint64_t elements = 0;

        [[nodiscard]] std::uint64_t bytes() const { return bytesOf(dtype, elements); }
    };

    /// Where a tensor lies in the new file. Its shape is that of its node, its dtype that of the segment.
    struct Placement {
        std::size_t segment = 0;
        std::uint64_t offset = 0;
        Shape strides;
    };

    /// New values. Unless the format holds objects, they are a dict of tensors that each fill a segment.
    struct Values {
        const Node* root = nullptr;
    };
    /// The input, edited. Its tensors that have a placement are replaced.
    struct EditedInput {
        Edit edit;
        // Once the edit has been carried out, the file is nothing but segments: its pickle is one too.
        std::vector<std::string> segmentNames;
        std::vector<std::size_t> segmentOrder;
        /// Otherwise they merely follow each other.
        bool isZip = true;
    };
    /// Its segments and nothing else, such as the text of an index.
    struct PlainBytes {};

    /// Null for plain bytes.
    const Format* format = nullptr;
    std::variant<PlainBytes, Values, EditedInput> content;
    /// Holds the new nodes. They may refer to nodes of the input, which must outlive the draft.
    std::shared_ptr<Tree> tree = std::make_shared<Tree>();
    Metadata metadata;
    TypedMetadata typedMetadata;
    std::vector<Segment> segments;
    std::unordered_map<const Node*, Placement> placements;

    /// Null unless it is new values.
    [[nodiscard]] const Node* root() const
    {
        return std::holds_alternative<Values>(content) ? std::get<Values>(content).root : nullptr;
    }
    [[nodiscard]] const EditedInput* edited() const { return std::get_if<EditedInput>(&content); }
};

} // namespace tare
