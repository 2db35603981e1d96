#include "tasks/split/trainconfig.h"

#include "base/strings.h"

#include <algorithm>
#include <span>
#include <utility>

namespace tare {
namespace {

using Kind = ConfigValue::Kind;
using Pointer = ConfigValue::Pointer;

constexpr int deepest = 100;

struct Token {
    enum class Type : std::uint8_t { Word, Text, Other };
    Type type = Type::Other;
    std::string text;
    int line = 0;

    [[nodiscard]] bool is(std::string_view symbol) const { return type != Type::Text && text == symbol; }
};
using Tokens = std::span<const Token>;

struct Statement {
    bool isIndented = false;
    std::vector<Token> tokens;
};

int depthChange(const Token& token)
{
    if (token.is("(") || token.is("[") || token.is("{"))
        return 1;
    return token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
}

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : m_rest(text) {}

    std::vector<Statement> statements()
    {
        std::vector<Statement> found(1);
        int depth = 0;
        while (!m_rest.empty()) {
            const char c = m_rest.front();
            if (c == '#') {
                take(m_rest.find('\n'));
            } else if (m_rest.starts_with("\\\n")) {
                take(2);
            } else if ((c == '\n' || c == ';') && depth <= 0) {
                take(1);
                found.push_back(
                    {c == ';' ? found.back().isIndented : m_rest.starts_with(' ') || m_rest.starts_with('\t'), {}});
            } else if (std::string_view(" \t\r\n\f").contains(c)) {
                take(1);
            } else {
                depth += depthChange(found.back().tokens.emplace_back(next()));
            }
        }
        return found;
    }

private:
    static bool isWordLetter(char c)
    {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & '\x80') != 0;
    }
    [[nodiscard]] bool isAtQuote() const { return m_rest.starts_with('\'') || m_rest.starts_with('"'); }

    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    Token next()
    {
        const int line = m_line;
        const std::string word(
            take(static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isWordLetter) - m_rest.begin())));
        if (isAtQuote() && word.size() <= 2 && lowerCase(word).find_first_not_of("rubf") == std::string::npos)
            return quoted(lowerCase(word), line);
        if (!word.empty())
            return {Token::Type::Word, word, line};
        return {Token::Type::Other, std::string(take(m_rest.starts_with("==") ? 2 : 1)), line};
    }

    Token quoted(const std::string& prefix, int line)
    {
        const std::string quote(take(m_rest.starts_with(std::string(3, m_rest.front())) ? 3 : 1));
        Token token{isOneOf(prefix, {"", "r", "u"}) ? Token::Type::Text : Token::Type::Other, {}, line};
        while (!m_rest.empty() && !m_rest.starts_with(quote)) {
            const std::string_view piece = take(m_rest.front() == '\\' ? 2 : 1);
            const bool isEscape = piece.size() == 2 && !prefix.contains('r');
            if (isEscape && std::string_view("\nabfnrtvxuUN01234567").contains(piece[1]))
                token.type = Token::Type::Other; // no path has these on purpose
            token.text += isEscape && std::string_view("\\'\"").contains(piece[1]) ? piece.substr(1) : piece;
        }
        take(quote.size());
        if (token.type != Token::Type::Text || token.text.contains("{{")) // mmcv fills those in
            return {Token::Type::Other, "?", line};
        return token;
    }

    std::string_view m_rest;
    int m_line = 1;
};

/// The parts between separators that lie outside all brackets. Empty parts are left out.
std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator)
{
    std::vector<Tokens> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= tokens.size(); ++at) {
        if (at < tokens.size() && (depth > 0 || !tokens[at].is(separator))) {
            depth += depthChange(tokens[at]);
            continue;
        }
        if (at > start)
            parts.push_back(tokens.subspan(start, at - start));
        start = at + 1;
    }
    return parts;
}

/// Whether the first token opens a bracket that the last one closes.
bool isEnclosed(Tokens tokens)
{
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += depthChange(tokens[at]);
        if (depth <= 0)
            return at > 0 && at + 1 == tokens.size();
    }
    return false;
}

class Evaluator {
public:
    ConfigValue variables{.kind = Kind::Dict};

    void run(const Statement& statement)
    {
        const Tokens tokens = statement.tokens;
        const std::vector<Tokens> sides = splitAt(tokens, "=");
        if (!statement.isIndented && sides.size() == 2 && sides[0].size() == 1) {
            variables.fields[tokens[0].text] = valueOf(sides[1], 0);
            return;
        }
        // Anything else may change a variable that it starts with, assigns to, or calls a method of.
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const bool isTarget = at == 0 || (sides.size() > 1 && at < sides[0].size()) ||
                                  (at + 1 < tokens.size() && tokens[at + 1].is("."));
            if (isTarget && tokens[at].type == Token::Type::Word)
                forget(tokens[at]);
        }
    }

private:
    void forget(const Token& name)
    {
        // Whatever holds the value changes with it.
        if (const auto value = std::const_pointer_cast<ConfigValue>(variables.field(name.text)))
            *value = {.line = name.line};
        variables.fields[name.text] = std::make_shared<ConfigValue>(ConfigValue{.line = name.line});
    }

    [[nodiscard]] Pointer valueOf(Tokens tokens, int depth) const
    {
        const auto value = std::make_shared<ConfigValue>(ConfigValue{.line = tokens.front().line});
        const auto isText = [](const Token& token) { return token.type == Token::Type::Text; };
        if (std::ranges::all_of(tokens, isText)) {
            value->kind = Kind::Text;
            for (const Token& token : tokens)
                value->text += token.text;
        } else if (tokens.size() == 1) {
            value->text = tokens[0].text;
            if (Pointer variable = variables.field(tokens[0].text))
                return variable;
        } else if (depth < deepest && tokens[0].is("dict") && isEnclosed(tokens.subspan(1))) {
            readFields(*value, tokens.subspan(2, tokens.size() - 3), "=", depth);
        } else if (depth < deepest && isEnclosed(tokens)) {
            const Tokens inside = tokens.subspan(1, tokens.size() - 2);
            if (tokens[0].is("{"))
                readFields(*value, inside, ":", depth);
            else if (tokens[0].is("(") && splitAt(inside, ",").size() == 1 && !inside.back().is(","))
                return valueOf(inside, depth + 1);
            else
                readItems(*value, inside, depth);
        }
        return value;
    }

    void readItems(ConfigValue& list, Tokens inside, int depth) const
    {
        list.kind = Kind::List;
        for (const Tokens item : splitAt(inside, ","))
            list.items.push_back(valueOf(item, depth + 1));
    }

    void readFields(ConfigValue& dict, Tokens inside, std::string_view separator, int depth) const
    {
        for (const Tokens field : splitAt(inside, ",")) {
            if (field.size() < 3 || !field[1].is(separator) || (separator == ":" && field[0].type != Token::Type::Text))
                return;
            dict.fields[field[0].text] = valueOf(field.subspan(2), depth + 1);
        }
        dict.kind = Kind::Dict;
    }
};

} // namespace

ConfigValue::Pointer ConfigValue::field(std::string_view name) const
{
    const auto found = fields.find(name);
    return found == fields.end() ? nullptr : found->second;
}

ConfigValue readTrainConfig(std::string_view text)
{
    Evaluator evaluator;
    for (const Statement& statement : Tokenizer(text).statements())
        evaluator.run(statement);
    return std::move(evaluator.variables);
}

} // namespace tare
