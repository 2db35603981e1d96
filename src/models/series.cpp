#include "models/series.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "models/frameworks/framework.h"

#include <algorithm>
#include <vector>

namespace tare {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// The letters before a number, and before one separator.
std::string_view wordBefore(std::string_view text)
{
    if (!text.empty() && std::string_view("_-= ").contains(text.back()))
        text.remove_suffix(1);
    return text.substr(text.find_last_not_of(letters) + 1);
}

/// Plurals are left out: `epochs100` is a setting, and `epochs200` another experiment.
std::optional<std::size_t> counterRank(std::string_view word)
{
    if (isOneOf(word, {"epoch", "ep"}))
        return 0;
    if (isOneOf(word, {"iter", "iteration", "step"}))
        return 1;
    return isOneOf(word, {"checkpoint", "ckpt"}) ? std::optional<std::size_t>(2) : std::nullopt;
}

/// Lightning's `val_loss=0.25`, but not `lr=0.01`.
bool isMetric(std::string_view before)
{
    const std::string_view label = lastPart(before, '-');
    constexpr std::array signs{"loss", "acc",  "val", "score", "err",  "metric",
                               "iou",  "psnr", "fid", "wer",   "bleu", "auc"};
    return before.ends_with('=') && std::ranges::any_of(signs, [&](const char* sign) { return label.contains(sign); });
}

/// For the two kinds whose names have no word for what they count.
std::optional<SeriesName> seriesByForm(const std::string& name)
{
    const std::size_t end = name.rfind('.');
    const std::size_t start = end == std::string::npos || end == 0 ? end : name.find_last_not_of(digits, end - 1) + 1;
    if (start == end || end - start > 18)
        return std::nullopt;
    const std::string before = name.substr(0, start);
    const std::string extension = name.substr(end);
    SeriesName series{.key = before + "/" + extension, .count = {0, std::stoull(name.substr(start, end - start)), 0}};
    if (isOneOf(before, {"G_", "D_", "DUR_", "WD_"}) && extension == ".pth")
        series.kind = SeriesName::Kind::Paired;
    else if (extension == ".safetensors" && !before.ends_with("-of-") &&
             (end - start == 6 ? before.ends_with('-') : end - start == 8 && before.ends_with("-step")))
        series.kind = SeriesName::Kind::Results;
    // Step 0 is the pretrained model that the run started from.
    return series.kind != SeriesName::Kind::Plain && series.count[1] > 0 ? std::optional(series) : std::nullopt;
}

struct Span {
    std::size_t start = 0;
    std::size_t size = 0;
};

} // namespace

std::optional<SeriesName> seriesOf(const std::string& name)
{
    if (name.starts_with('.') || isBestName(name) || isLatestName(name))
        return std::nullopt;
    if (std::optional<SeriesName> series = seriesByForm(name))
        return series;
    const std::string lower = lowerCase(name);
    std::array<std::optional<Span>, 3> counters;
    std::vector<Span> wild;
    for (std::size_t start = lower.find_first_of(digits); start != std::string::npos;) {
        std::size_t end = std::min(lower.find_first_not_of(digits, start), lower.size());
        const bool isDecimal = end + 1 < lower.size() && lower[end] == '.' && digits.contains(lower[end + 1]);
        if (isDecimal)
            end = std::min(lower.find_first_not_of(digits, end + 1), lower.size());
        const std::string_view before = std::string_view(lower).substr(0, start);
        if (isOneOf(wordBefore(before), {"rank", "shard", "of", "part", "mp", "tp", "pp"}))
            return std::nullopt;
        if (const auto rank = counterRank(wordBefore(before)); rank && !isDecimal && end - start <= 18)
            counters[*rank] = Span{start, end - start};
        else if (isDecimal && lower.ends_with(".ckpt") && isMetric(before))
            wild.push_back({start, end - start});
        start = lower.find_first_of(digits, end);
    }
    if (counters[0] || counters[1]) // in `checkpoint_2_epoch_5`, the 2 may be anything
        counters[2].reset();

    SeriesName series{.key = name, .hasMetric = !wild.empty()};
    for (std::size_t rank = 0; rank < counters.size(); ++rank) {
        if (const std::optional<Span> span = counters[rank]) {
            series.count[rank] = std::stoull(name.substr(span->start, span->size));
            wild.push_back(*span);
        }
    }
    std::ranges::sort(wild, std::greater(), &Span::start);
    for (const Span& span : wild)
        series.key.replace(span.start, span.size, "/"); // no name has one
    return counters[0] || counters[1] || counters[2] ? std::optional(series) : std::nullopt;
}

std::vector<std::string> wordsOf(std::string_view name)
{
    std::string lower = lowerCase(name);
    std::ranges::replace_if(lower, [](char c) { return !letters.contains(c); }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(lower, ' ')) {
        if (!word.empty())
            words.emplace_back(word);
    }
    return words;
}

bool isBestName(const std::string& name)
{
    return lowerCase(name).contains("best");
}

bool isLatestName(const std::string& name)
{
    std::vector<std::string> words = wordsOf(splitName(name).stem);
    if (!words.empty() && words.back() == "v") // Lightning's last-v1.ckpt
        words.pop_back();
    return !name.starts_with('.') && !words.empty() && isOneOf(words.back(), {"latest", "last"});
}

bool isTextPointerName(const std::string& name)
{
    return !name.empty() && std::ranges::contains(allFrameworks(), lowerCase(name), &Framework::latestPointer);
}

std::string recordedBaseName(std::string_view path)
{
    constexpr std::string_view space = " \t\r\n";
    path.remove_prefix(std::min(path.find_first_not_of(space), path.size()));
    path = path.substr(0, path.find_last_not_of(" \t\r\n/\\") + 1);
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace tare
