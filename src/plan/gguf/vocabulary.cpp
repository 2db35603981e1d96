#include "plan/gguf/vocabulary.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/bytes.h"

#include <bit>
#include <unordered_map>

namespace tare {
namespace {

using Json = nlohmann::json;
using TokenKind = Vocabulary::Kind;

Error badTokenizer(std::string_view file)
{
    return {Error::Code::Conflict, Text::tr("Its %1 is not a valid tokenizer.").with(file),
            Text::tr("Correct it, or take the files from another folder with {--files-from}.")};
}

Error tooManyWords(std::uint64_t rows)
{
    return {Error::Code::Conflict, Text::tr("Its tokenizer has more words than the embedding's %1.").with(rows),
            Text::tr("Give {--files-from} the folder of the model that these weights are for.")};
}

std::string bytesOfTokenizer(const Source& file)
{
    if (file.size() > limits::jsonBytes)
        throw pastLimit(Text::tr("Its tokenizer is larger than %1.").with(formatBytes(limits::jsonBytes)));
    return file.peek(0, file.size());
}

/// Takes the words and the merges as they are parsed. As JSON values, they would take ten times the memory.
class WordTaker {
public:
    explicit WordTaker(Vocabulary& vocabulary) : m_vocabulary(vocabulary) {}

    bool hasTooMany = false;

    bool operator()(int depth, Json::parse_event_t event, const Json& parsed)
    {
        constexpr int deepest = 32;
        if (depth > deepest)
            throw badTokenizer("tokenizer.json");
        if (event == Json::parse_event_t::key && depth <= 3)
            m_keys[static_cast<std::size_t>(depth) - 1] = parsed.get<std::string>();
        if (depth < 3 || m_keys[0] != "model" || (m_keys[1] != "vocab" && m_keys[1] != "merges"))
            return true;
        if (event == Json::parse_event_t::value)
            take(depth, parsed);
        // A value is passed over by its key, or with the pair that it is in.
        return event == Json::parse_event_t::array_start ||
               (event == Json::parse_event_t::value && m_keys[1] == "vocab");
    }

private:
    void take(int depth, const Json& value)
    {
        if (m_keys[1] == "merges" && value.is_string()) {
            if (m_isHalfMerge)
                m_vocabulary.merges.back().append(" ").append(value.get_ref<const std::string&>());
            else
                m_vocabulary.merges.push_back(value.get<std::string>());
            m_isHalfMerge = depth > 3 && !m_isHalfMerge;
        } else if (value.is_number_unsigned() && depth == 3) {
            hasTooMany = hasTooMany || value >= m_vocabulary.tokens.size();
            if (!hasTooMany)
                m_vocabulary.tokens[value.get<std::size_t>()] = {m_keys[2], TokenKind::Normal};
        }
    }

    Vocabulary& m_vocabulary;
    std::array<std::string, 3> m_keys;
    bool m_isHalfMerge = false;
};

bool isByteToken(std::string_view text)
{
    return text.size() == 6 && text.starts_with("<0x") && text.ends_with('>');
}

/// SentencePiece makes the word with the highest score first, and BPE the one whose merge comes first.
void scoreByMerges(Vocabulary& vocabulary)
{
    std::unordered_map<std::string_view, Vocabulary::Token*> byText(vocabulary.tokens.size());
    for (Vocabulary::Token& token : vocabulary.tokens) {
        token.kind = token.kind == TokenKind::Normal && isByteToken(token.text) ? TokenKind::Byte : token.kind;
        token.score = -static_cast<float>(vocabulary.merges.size());
        byText[token.text] = &token;
    }
    for (float rank = 0; std::string& merge : vocabulary.merges) {
        std::erase(merge, ' ');
        if (const auto made = byText.find(merge); made != byText.end())
            made->second->score = std::max(made->second->score, -rank);
        ++rank;
    }
    vocabulary.merges = {};
}

/// Reads the fields of a protocol buffer.
class Message {
public:
    explicit Message(std::string_view whole) : m_rest(whole) {}

    /// The field that next() found: its number, and its bytes or its value.
    std::uint64_t field = 0;
    std::string_view bytes;
    std::uint64_t value = 0;

    bool next()
    {
        if (m_rest.empty())
            return false;
        const std::uint64_t tag = number();
        field = tag >> 3U;
        switch (tag & 7U) {
        case 0: value = number(); break;
        case 1: value = littleEndian(take(8)); break;
        case 2: bytes = take(number()); break;
        case 5: value = littleEndian(take(4)); break;
        default: throw badTokenizer("tokenizer.model");
        }
        return true;
    }

private:
    std::string_view take(std::uint64_t size)
    {
        if (size > m_rest.size())
            throw badTokenizer("tokenizer.model");
        return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
    }

    std::uint64_t number()
    {
        std::uint64_t result = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = littleEndian(take(1));
            result |= (byte & 0x7FU) << shift;
            if (byte < 0x80)
                break;
        }
        return result;
    }

    std::string_view m_rest;
};

Vocabulary::Token pieceIn(Message piece)
{
    Vocabulary::Token token{.kind = TokenKind::Normal};
    while (piece.next()) {
        if (piece.field == 1)
            token.text = piece.bytes;
        else if (piece.field == 2)
            token.score = std::bit_cast<float>(static_cast<std::uint32_t>(piece.value));
        else if (piece.field == 3 && piece.value >= 1 && piece.value <= std::to_underlying(TokenKind::Byte))
            token.kind = static_cast<TokenKind>(piece.value);
    }
    return token;
}

std::uint64_t valueIn(Message message, std::uint64_t field, std::uint64_t otherwise)
{
    while (message.next())
        otherwise = message.field == field ? message.value : otherwise;
    return otherwise;
}

} // namespace

void Vocabulary::addToken(std::uint64_t id, std::string text, bool isSpecial)
{
    if (id >= tokens.size() || tokens[id].kind == Kind::Unknown)
        return;
    const bool isControl = isSpecial || (text.starts_with("<|") && text.ends_with("|>"));
    constexpr std::string_view space = "▁";
    for (std::size_t at = 0; isSentencePiece && !isControl && (at = text.find(space, at)) != std::string::npos;)
        text.replace(at, space.size(), " ");
    tokens[id].text = std::move(text);
    tokens[id].kind = isControl ? Kind::Control : Kind::Added;
}

std::optional<std::uint32_t> Vocabulary::find(std::string_view text) const
{
    const auto found = std::ranges::find(tokens, text, &Token::text);
    return found == tokens.end() || text.empty() ? std::nullopt
                                                 : std::optional(static_cast<std::uint32_t>(found - tokens.begin()));
}

Vocabulary readTokenizerJson(const Source& file, std::uint64_t rows)
{
    Vocabulary vocabulary{.tokens = std::vector<Vocabulary::Token>(rows)};
    WordTaker taker(vocabulary);
    try {
        vocabulary.settings = Json::parse(bytesOfTokenizer(file), std::ref(taker));
        const Json& model = vocabulary.settings.at("model");
        if (const std::string type = model.value("type", "BPE"); type != "BPE") {
            throw Error(Error::Code::Unsupported,
                        Text::tr("Its tokenizer is of the type %1, and Tare writes only those that merge pairs (BPE).")
                            .with(type),
                        Text::tr("Use llama.cpp's converter; Tare can quantize its result."));
        }
        if (taker.hasTooMany)
            throw tooManyWords(rows);
        vocabulary.isSentencePiece = model.value("byte_fallback", false);
        if (vocabulary.isSentencePiece)
            scoreByMerges(vocabulary);
        if (const Json unknown = model.value("unk_token", Json()); vocabulary.isSentencePiece && unknown.is_string()) {
            if (const auto id = vocabulary.find(unknown.get<std::string>()))
                vocabulary.tokens[*id].kind = TokenKind::Unknown;
        }
        for (const Json& token : vocabulary.settings.value("added_tokens", Json::array()))
            vocabulary.addToken(token.at("id"), token.at("content"), token.value("special", false));
    } catch (const Json::exception&) {
        throw badTokenizer("tokenizer.json");
    }
    return vocabulary;
}

Vocabulary readSentencePieceModel(const Source& file, std::uint64_t rows)
{
    const std::string bytes = bytesOfTokenizer(file);
    Vocabulary vocabulary{.isSentencePiece = true};
    bool isBpe = false;
    bool addsSpace = true;
    for (Message model(bytes); model.next();) {
        if (model.field == 1)
            vocabulary.tokens.push_back(pieceIn(Message(model.bytes)));
        else if (model.field == 2)
            isBpe = valueIn(Message(model.bytes), 3, 1) == 2;
        else if (model.field == 3)
            addsSpace = valueIn(Message(model.bytes), 3, 1) != 0;
        if (vocabulary.tokens.size() > rows)
            throw tooManyWords(rows);
    }
    if (!isBpe) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("Its tokenizer is of the type %1, and Tare writes only those that merge pairs (BPE).")
                        .with("Unigram"),
                    Text::tr("Use llama.cpp's converter; Tare can quantize its result."));
    }
    vocabulary.tokens.resize(rows);
    if (addsSpace)
        vocabulary.settings["normalizer"] = {{"type", "Prepend"}};
    return vocabulary;
}

} // namespace tare
