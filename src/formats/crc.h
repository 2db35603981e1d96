#pragma once

#include "base/error.h"
#include "checkpoint/source.h"

#include <functional>
#include <map>
#include <mutex>
#include <string_view>
#include <utility>

namespace tare {

std::uint32_t crc32Of(std::span<const char> bytes, std::uint32_t before = 0);
/// The CRC of two runs of bytes in a row.
std::uint32_t joinCrcs(std::uint32_t first, std::uint32_t second, std::uint64_t secondSize);

/// Checks recorded CRCs against the bytes that a job reads anyway, in any order and from any thread.
class CrcAudit {
public:
    explicit CrcAudit(Poll poll = {}) : m_poll(std::move(poll)) {}

    /// What one thread reads with. A mismatch throws from the read that completes an entry, and names `tensor`.
    class Reader final : public ReadContext {
    public:
        Reader(CrcAudit& audit, std::string_view tensor, const Kernels* lent = nullptr)
            : m_audit(audit), m_tensor(tensor), m_kernels(lent)
        {
        }
        void poll() const override;
        [[nodiscard]] const Kernels* kernels() const override { return m_kernels; }
        void saw(const Source& source, const RecordedCrc& recorded, std::uint64_t offset,
                 std::span<const char> bytes) const override;

    private:
        CrcAudit& m_audit;
        std::string_view m_tensor;
        const Kernels* m_kernels;
        mutable const Source* m_lastSource = nullptr;
        mutable std::size_t m_shortReads = 0; ///< in a row, from that source
    };

    /// Reads the rest of each entry that was read in part: a CRC covers a whole entry, and a view does not.
    void finish();

private:
    struct Run {
        std::uint64_t size;
        std::uint32_t crc;
    };
    struct Entry {
        const Source* source = nullptr;
        std::string tensor;
        std::map<std::uint64_t, Run> runs; ///< by offset; they neither overlap nor touch

        void add(std::uint64_t offset, Run run);
    };

    Poll m_poll;
    std::mutex m_mutex;
    std::map<const Source*, Entry> m_entries;
};

bool haveSameBytes(const Source& a, const Source& b, const Poll& poll = {});

/// Reads all of a source to check its CRC, if it has one.
void checkCrc(const Source& source);

} // namespace tare
