#pragma once

#include "base/json.h"
#include "checkpoint/source.h"

namespace tare {

/// A tokenizer's words, as llama.cpp wants them.
struct Vocabulary {
    /// The numbers are SentencePiece's, and llama.cpp's.
    enum class Kind : std::uint8_t { Normal = 1, Unknown, Control, Added, Unused, Byte };

    struct Token {
        std::string text;
        Kind kind = Kind::Unused;
        float score = 0;
    };

    /// One for each row of the embedding.
    std::vector<Token> tokens;
    /// Only byte-level BPE has them: `left right`.
    std::vector<std::string> merges;
    bool isSentencePiece = false;
    /// All else that `tokenizer.json` has.
    nlohmann::json settings = nlohmann::json::object();

    /// One past the embedding's end is passed over.
    void addToken(std::uint64_t id, std::string text, bool isSpecial);
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;
};

/// These throw if the file is malformed, or has more words than the embedding has `rows`.
Vocabulary readTokenizerJson(const Source& file, std::uint64_t rows);
Vocabulary readSentencePieceModel(const Source& file, std::uint64_t rows);

} // namespace tare
