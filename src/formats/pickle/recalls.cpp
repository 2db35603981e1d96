#include "formats/pickle/recalls.h"

#include "base/limits.h"
#include "formats/pickle/opcodes.h"

#include <utility>

namespace tare {
namespace {

struct Operand {
    /// A number of so many bytes, which may be the length of what follows.
    std::size_t width = 0;
    bool isLength = false;
    int lines = 0;
};

Operand operandOf(Op op)
{
    using enum Op;
    const auto isAmong = [op](std::initializer_list<Op> ops) { return std::ranges::contains(ops, op); };
    const bool isLength = isAmong({Long1, Long4, ShortBinString, BinString, ShortBinUnicode, BinUnicode, BinUnicode8,
                                   ShortBinBytes, BinBytes, BinBytes8, ByteArray8});
    if (isAmong({BinInt1, BinGet, BinPut, Proto, Ext1, Long1, ShortBinString, ShortBinUnicode, ShortBinBytes}))
        return {1, isLength};
    if (isAmong({BinInt2, Ext2}))
        return {2};
    if (isAmong({BinInt, LongBinGet, LongBinPut, Ext4, Long4, BinString, BinUnicode, BinBytes}))
        return {4, isLength};
    if (isAmong({BinFloat, Frame, BinUnicode8, BinBytes8, ByteArray8}))
        return {8, isLength};
    if (isAmong({Global, Inst}))
        return {.lines = 2};
    return {.lines = isAmong({Int, Long, Float, String, Unicode, PersId, Get, Put}) ? 1 : 0};
}

/// Steps over it, and gives the number in it, if there is one.
std::uint64_t numberInOperand(Cursor& cursor, const Operand& operand)
{
    std::uint64_t number = cursor.number(operand.width);
    if (operand.isLength)
        cursor.skip(number);
    for (int line = 0; line < operand.lines; ++line) {
        for (char digit = cursor.byte(); digit != '\n'; digit = cursor.byte())
            number = (number * 10) + static_cast<std::uint64_t>(digit - '0');
    }
    return number;
}

} // namespace

std::unordered_set<std::uint64_t> recalledEntries(Cursor cursor)
{
    std::array<Operand, 256> operands;
    for (std::size_t code = 0; code < operands.size(); ++code)
        operands[code] = operandOf(static_cast<Op>(code));
    std::unordered_set<std::uint64_t> entries;
    std::ignore = attempt({}, [&] {
        for (auto op = static_cast<Op>(cursor.byte());
             op != Op::Stop && cursor.position() < limits::pickleBytes && entries.size() < limits::walkSteps / 5;
             op = static_cast<Op>(cursor.byte())) {
            const std::uint64_t number = numberInOperand(cursor, operands[std::to_underlying(op)]);
            if (op == Op::Get || op == Op::BinGet || op == Op::LongBinGet)
                entries.insert(number);
        }
    });
    return entries;
}

} // namespace tare
