#include "plan/adapters/peftconfig.h"

#include "base/error.h"
#include "base/strings.h"

#include <QRegularExpression>
#include <QVersionNumber>
#include <algorithm>
#include <cmath>
#include <ranges>

namespace tare {
namespace {

std::vector<std::string> textsIn(const OrderedJson& list)
{
    std::vector<std::string> texts;
    for (const OrderedJson& item : list) {
        if (item.is_string())
            texts.push_back(item.get<std::string>());
    }
    return texts;
}

bool endsInSteps(std::string_view path, std::string_view steps)
{
    return path == steps || (path.ends_with(steps) && path[path.size() - steps.size() - 1] == '.');
}

bool isSet(const OrderedJson& value)
{
    return !value.empty() && value != false;
}

} // namespace

/// The first whose regular expression matches the end of a path gives its number.
class PeftConfig::Patterns {
public:
    explicit Patterns(const OrderedJson& patterns)
    {
        if (!patterns.is_object())
            return;
        for (const auto& [pattern, number] : patterns.items()) {
            const bool isPlain = pattern.find_first_of("\\^$*+?()[]{}|") == std::string::npos;
            const QRegularExpression expression(QString::fromStdString("^(.*\\.)?(" + pattern + ")$"));
            if (!number.is_number() || (!isPlain && !expression.isValid()))
                throw Error(Error::Code::Conflict, Text::tr("\"%1\" is not a valid pattern.").with(pattern),
                            Text::tr("Correct the file, or save it again."));
            m_rows.push_back({isPlain ? pattern : "", expression, number.get<double>()});
        }
    }

    [[nodiscard]] std::optional<double> find(const std::string& path) const
    {
        const auto fits = [](char wanted, char given) { return wanted == '.' || wanted == given; };
        for (const Row& row : m_rows) {
            // There is often one for each layer, and most fail here.
            if (row.plain.size() <= path.size() &&
                std::ranges::equal(row.plain, std::string_view(path).substr(path.size() - row.plain.size()), fits) &&
                QString::fromStdString(path).contains(row.expression))
                return row.number;
        }
        return std::nullopt;
    }

private:
    struct Row {
        std::string plain;
        QRegularExpression expression;
        double number = 0;
    };

    std::vector<Row> m_rows;
};

PeftConfig::PeftConfig(OrderedJson json)
    : m_json(std::move(json)), m_alphas(std::make_shared<Patterns>(memberOf(m_json, "alpha_pattern"))),
      m_ranks(std::make_shared<Patterns>(memberOf(m_json, "rank_pattern")))
{
}

double PeftConfig::scaleOf(const std::string& path, std::uint64_t rank) const
{
    const double alpha = m_alphas->find(path).value_or(numberIn(m_json, alphaKey()).value_or(1));
    const double divisor =
        rank > 0 ? static_cast<double>(rank) : m_ranks->find(path).value_or(numberIn(m_json, "r").value_or(alpha));
    return alpha / (memberOf(m_json, "use_rslora") == true ? std::sqrt(divisor) : divisor);
}

bool PeftConfig::savesWhole(std::string_view name) const
{
    return std::ranges::any_of(textsIn(memberOf(m_json, "modules_to_save")),
                               [name](const std::string& module) { return name.contains(module + "."); });
}

std::vector<std::uint64_t> PeftConfig::tokensOf(std::string_view path) const
{
    const OrderedJson& given =
        memberOf(m_json, m_json.contains("token_indices") ? "token_indices" : "trainable_token_indices");
    std::vector<std::uint64_t> rows;
    const OrderedJson byLayer = given.is_object() ? given : OrderedJson{{"", given}};
    for (const auto& [layer, list] : byLayer.items()) {
        if (path.ends_with(layer) && list.is_array() && std::ranges::all_of(list, &OrderedJson::is_number_unsigned))
            rows = list.get<std::vector<std::uint64_t>>();
    }
    return rows;
}

std::vector<std::string> PeftConfig::parametersOf(std::string_view path) const
{
    std::vector<std::string> names;
    for (const std::string& target : textsIn(memberOf(m_json, "target_parameters"))) {
        const std::string name = "." + std::string(lastPart(target));
        if (endsInSteps(std::string(path) + name, target) && !std::ranges::contains(names, name))
            names.push_back(name);
    }
    return names;
}

bool PeftConfig::transposesAllExperts() const
{
    return QVersionNumber::fromString(textIn(m_json, "peft_version")) < QVersionNumber(0, 19);
}

void PeftConfig::requirePlainAddition() const
{
    const Text remedy = Text::tr("Merge it with PEFT, in Python.");
    if (const std::string type = textIn(m_json, "peft_type");
        !isOneOf(lowerCase(type), {"", "lora", "loha", "lokr", "trainable_tokens"}))
        throw Error(Error::Code::Unsupported, Text::tr("It is a PEFT adapter of the type %1, not a LoRA.").with(type),
                    remedy);
    const std::string start = textIn(m_json, "init_lora_weights");
    if (std::ranges::any_of(std::array{"pissa", "olora", "corda", "astra", "loftq", "lora_ga"},
                            [lower = lowerCase(start)](const char* name) { return lower.starts_with(name); })) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("It was started with %1, which changes the base model, so it does not fit the original.")
                        .with(start),
                    Text::tr("Save it from PEFT with path_initial_model_for_weight_conversion, or merge it there."));
    }
    for (const char* key :
         {"alora_invocation_tokens", "arrow_config", "use_qalora", "use_bdlora", "kasa_config", "layer_replication"}) {
        if (isSet(memberOf(m_json, key))) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("Its config has %1, so it does more than add to the weights.").with(key),
                        Text::tr("Load it with PEFT, beside its base."));
        }
    }
}

OrderedJson PeftConfig::withRanks(const std::map<std::string, std::uint64_t>& ranks) const
{
    std::map<std::uint64_t, std::size_t> counts;
    for (const std::uint64_t rank : std::views::values(ranks))
        ++counts[rank];
    const std::uint64_t usual =
        std::ranges::max_element(counts, {}, [](const auto& pair) { return pair.second; })->first;
    OrderedJson json = m_json;
    json["r"] = json["lora_alpha"] = usual;
    json["rank_pattern"] = OrderedJson::object();
    for (const auto& [path, rank] : ranks) {
        if (rank != usual)
            json["rank_pattern"][path] = rank;
    }
    json["alpha_pattern"] = json["rank_pattern"];
    json["use_rslora"] = false;
    return json;
}

std::map<std::string, PeftConfig> configsInMetadata(const std::string& text)
{
    const OrderedJson all = parsedFromPython(text);
    if (!all.is_object()) {
        throw Error(Error::Code::Conflict, Text::tr("Its %1 is not valid JSON.").with("lora_adapter_metadata"),
                    Text::tr("Correct the file, or save it again."));
    }
    std::map<std::string, OrderedJson> parts;
    for (const auto& [key, value] : all.items())
        parts[std::string(withoutLastPart(key))][std::string(lastPart(key))] = value;
    std::map<std::string, PeftConfig> configs;
    for (auto& [prefix, json] : parts)
        configs.emplace(prefix, PeftConfig(std::move(json)));
    return configs;
}

} // namespace tare
