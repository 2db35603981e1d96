#include "plan/fitcheck.h"

#include "base/strings.h"

namespace tare {
namespace {

/// It is added to values of ordinary size, so the little that it loses does not count. A bias before a BatchNorm holds
/// nothing but rounding noise.
bool isOffset(std::string_view name)
{
    return isOneOf(lastPart(lastPart(name, '/')), {"bias", "running_mean"});
}

/// bf16 has float32's range.
bool losesSmallValues(DType from, DType to)
{
    return floatOf(from, 1) < floatOf(to, 1) && (from != DType::Float32 || to != DType::BFloat16);
}

} // namespace

bool FitCheck::canOverflow(DType from, DType to)
{
    return m_rules.try_emplace({from, to}, from, to).first->second.canOverflow();
}

bool FitCheck::check(Item& item, const Tensor& values)
{
    const bool isAtRisk = item.dtype != values.dtype && m_policy != OverflowPolicy::Clamp && values.storage;
    const DType to = isAtRisk ? item.dtype : values.dtype;
    std::int64_t overflowing = 0;
    if ((isAtRisk && canOverflow(values.dtype, to)) || mayThrowWhenRead(values))
        overflowing = static_cast<std::int64_t>(m_facts.ask(Overflows{{inStoredOrder(values), to, item.name}}));
    const bool isWipedOut =
        isAtRisk && losesSmallValues(values.dtype, to) && !isOffset(item.name) && m_facts.ask(WipeOut{{values, to}});
    if (overflowing == 0 && !isWipedOut)
        return true;

    item.fate = Fate::KeptOverflow;
    item.dtype = item.tensor()->dtype;
    const Text note = overflowing > 0
                          ? Text::tr("\"%1\" stays %2: %n value(s) would overflow %3.", nullptr, overflowing)
                          : Text::tr("\"%1\" stays %2: its values are too small for %3.");
    m_remarks.notes.push_back(note.with(item.name, shortNameOf(item.dtype), shortNameOf(to)));
    m_misfits.push_back(item.name);
    m_narrowTypes.insert(shortNameOf(to));
    return false;
}

void FitCheck::finish() const
{
    if (!m_misfits.empty() && m_policy == OverflowPolicy::Fail) {
        throw Error(
            Error::Code::Overflow,
            Text::tr("Some values would overflow %1, or be too small for it, in: %2.")
                .with(join(m_narrowTypes, ", "), formatNames(m_misfits, 20)),
            Text::tr("Choose a wider precision such as bf16, or keep or clamp such tensors ({--on-overflow})."));
    }
}

} // namespace tare
