#include "plan/gguf/tokenizer.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "formats/crc.h"
#include "formats/gguf/values.h"
#include "plan/folder/config.h"
#include "plan/gguf/vocabulary.h"

#include <format>
#include <ranges>

namespace tare {
namespace {

using Json = nlohmann::json;

constexpr const char* preTokenizerKey = "tokenizer.ggml.pre";

/// The steps of a normalizer, a pre-tokenizer or a post-processor, out of their sequences.
void addSteps(std::vector<Json>& steps, const Json& step)
{
    if (!step.is_object())
        return;
    if (step.value("type", Json()) != "Sequence") {
        steps.push_back(step);
        return;
    }
    for (const Json& list : step) {
        for (const Json& inner : list.is_array() ? list : Json::array())
            addSteps(steps, inner);
    }
}

std::vector<Json> stepsOf(const Vocabulary& vocabulary, const char* stage)
{
    std::vector<Json> steps;
    addSteps(steps, vocabulary.settings.value(stage, Json()));
    return steps;
}

/// All that decides how a step of a byte-level tokenizer cuts text, in a few words.
std::string structureOf(Json step)
{
    if (step["type"] == "ByteLevel" && step["add_prefix_space"] == false)
        return step["use_regex"] == false ? "bytes" : "words";
    if (step["type"] == "Digits" && step["individual_digits"] == true)
        return "digits";
    // To keep the matches apart is the same as to drop all else, since these expressions match everything.
    const bool keepsMatches = step["behavior"] == (step["invert"] == true ? "Removed" : "Isolated");
    if (step["type"] == "Split" && keepsMatches && step["pattern"].contains("Regex") &&
        step["pattern"]["Regex"].is_string())
        return step["pattern"]["Regex"].get<std::string>();
    return step["type"].dump();
}

/// llama.cpp has its expressions built in, each under a name. Empty if it has none that cuts like this tokenizer.
std::string preTokenizerOf(const Vocabulary& vocabulary)
{
    std::vector<std::string> steps;
    for (const Json& step : stepsOf(vocabulary, "normalizer")) {
        if (step.value("type", Json()) != "NFC") // which changes little: text is seldom decomposed
            return {};
    }
    std::ranges::transform(stepsOf(vocabulary, "pre_tokenizer"), std::back_inserter(steps), structureOf);
    const std::string letters = R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|)";
    const std::string rest = R"(| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+)";
    const std::string byCase = R"([^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+|)"
                               R"([^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*|)"
                               R"(\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+)";
    const bool takesWholeWords = vocabulary.settings["model"].value("ignore_merges", Json()) == true;
    const std::map<std::vector<std::string>, std::string> known{
        {{"words"}, "gpt-2"},
        {{"digits", "words"}, "smollm"},
        {{letters + R"(\p{N}{1,3})" + rest, "bytes"}, takesWholeWords ? "llama-bpe" : "dbrx"},
        {{letters + R"(\p{N})" + rest, "bytes"}, "qwen2"},
        {{byCase, "bytes"}, "tekken"},
    };
    return known.contains(steps) ? known.at(steps) : "";
}

class TokenizerDescriber {
public:
    TokenizerDescriber(GgufModel& model, const Companions& files, std::uint64_t rows)
        : m_model(model), m_files(files), m_settings(settingsIn("special_tokens_map.json"))
    {
        m_settings.update(settingsIn("tokenizer_config.json"));
        const char* name = files.has("tokenizer.json") ? "tokenizer.json" : "tokenizer.model";
        if (!files.has(name)) {
            throw Error(Error::Code::Conflict,
                        Text::tr("It has no tokenizer.json or tokenizer.model, which GGUF must hold."),
                        Text::tr("Give {--files-from} a folder that has the config and the tokenizer."));
        }
        const Source& file = *files.files.at(name).bytes;
        checkCrc(file);
        m_vocabulary = files.has("tokenizer.json") ? readTokenizerJson(file, rows) : readSentencePieceModel(file, rows);
        if (!files.has("tokenizer.json"))
            addListedTokens();
    }

    void describe(const OrderedJson& config, const Metadata& given)
    {
        const std::string pre = m_vocabulary.isSentencePiece ? "default" : preTokenizerOf(m_vocabulary);
        if (pre.empty() && !given.contains(preTokenizerKey)) {
            throw Error(
                Error::Code::Unsupported,
                Text::tr("Its tokenizer cuts text into words in a way that Tare cannot name to llama.cpp."),
                Text::tr("If you know llama.cpp's name for it, give that: {--set-meta tokenizer.ggml.pre=NAME}."));
        }
        set("model", typed(m_vocabulary.isSentencePiece ? "llama" : "gpt2"));
        set("pre", typed(pre));
        describeSpecialTokens(config);
        describeEnds();
        describeWords();
        describeTemplates();
    }

private:
    [[nodiscard]] OrderedJson settingsIn(const std::string& name) const
    {
        return m_files.has(name) ? configFrom(m_files, name) : OrderedJson::object();
    }

    void set(const std::string& key, TypedValue value) { m_model.set("tokenizer.ggml." + key, std::move(value)); }

    void addListedTokens()
    {
        const OrderedJson added = settingsIn("added_tokens.json");
        for (const auto& [text, id] : added.items()) {
            if (id.is_number_unsigned())
                m_vocabulary.addToken(id.get<std::uint64_t>(), text, false);
        }
        for (const auto& [id, token] : memberOf(m_settings, "added_tokens_decoder").items()) {
            if (const double number = finiteNumber(id).value_or(-1); number >= 0 && number < 1e9)
                m_vocabulary.addToken(static_cast<std::uint64_t>(number), textIn(token, "content"),
                                      memberOf(token, "special") == true);
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> idsIn(const OrderedJson& value) const
    {
        std::vector<std::uint32_t> ids;
        for (const OrderedJson& id : value) { // a lone number is its own list
            if (id.is_number_unsigned() && id < m_vocabulary.tokens.size())
                ids.push_back(id.get<std::uint32_t>());
        }
        return ids;
    }

    void describeSpecialTokens(const OrderedJson& config)
    {
        std::vector<std::uint32_t> ends = idsIn(memberOf(settingsIn("generation_config.json"), "eos_token_id"));
        for (const auto& [own, theirs] : {std::pair<std::string, std::string>("bos", "bos"),
                                          {"eos", "eos"},
                                          {"unk", "unknown"},
                                          {"pad", "padding"}}) {
            const OrderedJson& token = memberOf(m_settings, own + "_token");
            std::vector<std::uint32_t> ids = idsIn(memberOf(config, own + "_token_id"));
            if (const auto id =
                    m_vocabulary.find(token.is_string() ? token.get<std::string>() : textIn(token, "content")))
                ids = {*id};
            if (ids.empty())
                continue;
            set(theirs + "_token_id", typed(ids.front()));
            std::erase(ends, own == "eos" ? ids.front() : UINT32_MAX);
        }
        // transformers also stops at each of these.
        for (const auto& [key, id] :
             std::views::zip(std::array{"eot_token_id", "eom_token_id"}, ends | std::views::reverse))
            set(key, typed(id));
    }

    /// What the tokenizer puts before and behind a text.
    void describeEnds()
    {
        const bool isBare = !m_files.has("tokenizer.json");
        std::map<std::string, bool> adds{{"bos", m_settings.value("add_bos_token", OrderedJson(isBare)) == true},
                                         {"eos", memberOf(m_settings, "add_eos_token") == true}};
        for (Json& step : stepsOf(m_vocabulary, "post_processor")) {
            const Json single = step["type"] == "TemplateProcessing" ? step["single"] : Json();
            if (!single.is_array() || single.empty())
                continue;
            for (const auto& [end, piece] :
                 {std::pair<std::string, Json>("bos", single.front()), {"eos", single.back()}}) {
                const Json text =
                    piece.is_object() ? piece.value(Json::json_pointer("/SpecialToken/id"), Json()) : Json();
                const auto id = text.is_string() ? m_vocabulary.find(text.get<std::string>()) : std::nullopt;
                adds[end] = id.has_value();
                if (id)
                    set(end + "_token_id", typed(*id));
            }
        }
        for (const auto& [end, isAdded] : adds)
            set(std::format("add_{}_token", end), typedFlag(isAdded));
        std::vector<Json> steps = stepsOf(m_vocabulary, "normalizer");
        steps.append_range(stepsOf(m_vocabulary, "pre_tokenizer"));
        const auto addsSpace = [](Json& step) {
            return step["type"] == "Prepend" || (step["type"] == "Metaspace" && step["prepend_scheme"] != "never" &&
                                                 step["add_prefix_space"] != false);
        };
        set("add_space_prefix", typedFlag(m_vocabulary.isSentencePiece && std::ranges::any_of(steps, addsSpace)));
    }

    void describeWords()
    {
        std::vector<std::string> texts;
        std::vector<std::int32_t> kinds;
        std::vector<float> scores;
        for (Vocabulary::Token& token : m_vocabulary.tokens) {
            texts.push_back(token.text.empty() ? std::format("[PAD{}]", texts.size()) : std::move(token.text));
            kinds.push_back(std::to_underlying(token.kind));
            scores.push_back(token.score);
        }
        set("tokens", typed(texts));
        set("token_type", typed(kinds));
        if (m_vocabulary.isSentencePiece)
            set("scores", typed(scores));
        else
            set("merges", typed(m_vocabulary.merges));
    }

    void describeTemplates()
    {
        const std::string key = "tokenizer.chat_template";
        OrderedJson given = m_settings.contains("chat_template")
                                ? m_settings["chat_template"]
                                : memberOf(settingsIn("chat_template.json"), "chat_template");
        if (m_files.has("chat_template.jinja"))
            given = m_files.textOf("chat_template.jinja");
        if (given.is_string())
            m_model.set(key, typed(given.get<std::string>()));
        std::vector<std::string> names;
        for (const OrderedJson& one : given.is_array() ? given : OrderedJson::array()) {
            const std::string name = textIn(one, "name");
            m_model.set(name == "default" ? key : std::format("{}.{}", key, name), typed(textIn(one, "template")));
            if (name != "default")
                names.push_back(name);
        }
        if (!names.empty())
            m_model.set(key + "s", typed(names));
    }

    GgufModel& m_model;
    const Companions& m_files;
    OrderedJson m_settings;
    Vocabulary m_vocabulary;
};

} // namespace

void describeTokenizer(GgufModel& model, const Companions& files, const OrderedJson& config, std::uint64_t rows,
                       const Metadata& given)
{
    TokenizerDescriber(model, files, rows).describe(config, given);
}

} // namespace tare
