#include "jobs/stream/write.h"

#include "checkpoint/gather.h"
#include "formats/crc.h"
#include "formats/writer.h"
#include "jobs/stream/arithmetic.h"
#include "jobs/stream/encoding.h"
#include "jobs/stream/pieces.h"
#include "jobs/stream/sha256.h"

namespace tare {
namespace {

// The disk starts on each window once it is full, so that little is left for the final flush. Staying at most a
// few windows ahead of it keeps a cancel quick on a slow disk.
constexpr std::uint64_t windowBytes = std::uint64_t{8} << 20U;
constexpr std::uint64_t windowsAhead = 8;
// For a longer write Linux takes huge pages, which cost up to three times as much to fill.
constexpr std::size_t mostWriteBytes = std::size_t{512} << 10U;

struct DoesNotFit : std::exception {};

/// Writes a file from front to back.
class Appender {
public:
    explicit Appender(const File& file) : m_file(file) {}

    void append(std::span<const char> bytes)
    {
        for (std::size_t at = 0; at < bytes.size(); at += mostWriteBytes)
            m_file.write(m_size + at, bytes.subspan(at, std::min(mostWriteBytes, bytes.size() - at)));
        m_size += bytes.size();
        for (; m_started + windowBytes <= m_size; m_started += windowBytes) {
            m_file.startWriteBack(m_started, windowBytes);
            if (m_started >= windowsAhead * windowBytes)
                m_file.awaitWriteBack(m_started - (windowsAhead * windowBytes), windowBytes);
        }
    }

private:
    const File& m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_started = 0;
};

std::uint64_t computedBytesOf(const Output& output)
{
    std::uint64_t bytes = 0;
    for (const Transfer& transfer : output.transfers)
        bytes += isComputed(transfer.source) ? transfer.source.bytes() : 0;
    return bytes;
}

bool isEncoded(const Transfer& transfer)
{
    return isInBlocks(transfer.dtype) && transfer.dtype != transfer.source.dtype;
}

class OutputWriter {
public:
    OutputWriter(const Output& output, const Append& append, CrcAudit& audit, JobControl& control)
        : m_output(output), m_control(control), m_arithmetic(control), m_operations(control, computedBytesOf(output)),
          m_writer(makeWriter(output.draft)), m_append(append), m_audit(audit)
    {
        if (output.destination.hashName || output.destination.wantsHash)
            m_hash.emplace();
        m_written.order = m_writer->order();
        m_written.crcs.resize(output.transfers.size());
        m_written.counts.resize(output.transfers.size());
    }

    Written write()
    {
        std::vector<PieceSource> sources;
        for (const std::size_t segment : m_written.order) {
            const Transfer& transfer = m_output.transfers[segment];
            if (isEncoded(transfer)) {
                sources.push_back(sourceForEncoding(transfer.source, transfer.dtype));
                continue;
            }
            sources.push_back({&transfer.source, std::max(widthOf(transfer.source.dtype), widthOf(transfer.dtype)),
                               m_arithmetic.leastCallBytes()});
            m_rules.try_emplace({transfer.source.dtype, transfer.dtype}, transfer.source.dtype, transfer.dtype);
        }
        put(m_writer->begin());
        try {
            forEachPiece(sources, m_control, {&m_framing, &m_writing},
                         [this](const Piece& piece, Buffers& buffers) { transfer(piece, buffers); });
        } catch (const DoesNotFit&) {
            m_written.unjudged.emplace(m_written.order.begin() + m_segmentsDone, m_written.order.end());
            return std::move(m_written);
        }
        put(m_writer->end());
        appendGathered();
        m_written.sha256 = m_hash ? m_hash->finish() : "";
        return std::move(m_written);
    }

private:
    void hash(std::span<const char> bytes)
    {
        if (m_hash)
            m_hash->add(bytes);
    }

    /// Small tensors are gathered, so that each does not take a call to the system.
    void append(std::span<const char> bytes)
    {
        constexpr std::size_t gatheredBytes = std::size_t{64} << 10U;
        if (m_gathered.size() + bytes.size() > gatheredBytes)
            appendGathered();
        if (bytes.size() > gatheredBytes)
            m_append(bytes);
        else
            m_gathered.append(bytes.data(), bytes.size());
        m_written.bytes += bytes.size();
    }

    void appendGathered()
    {
        m_append(m_gathered);
        m_gathered.clear();
    }

    void put(std::span<const char> bytes)
    {
        hash(bytes);
        append(bytes);
    }

    std::span<const char> produce(const Transfer& transfer, const Piece& piece, Buffers& buffers, ValueCounts& counts,
                                  EncodingError& error)
    {
        const DType from = transfer.source.dtype;
        const std::span<char> values = buffers.input(bytesOf(from, piece.count));
        readElements(transfer.source, piece.first, values,
                     CrcAudit::Reader(m_audit, transfer.names.front(), &m_operations));
        m_control.done += values.size();
        if (isEncoded(transfer)) {
            const std::span<char> blocks = buffers.output(bytesOf(transfer.dtype, piece.count));
            error = encodePiece({from, values}, transfer.dtype, blocks, transfer.names.front());
            return blocks;
        }
        const CastRules& rules = m_rules.at({from, transfer.dtype});
        if (from == transfer.dtype) {
            counts = m_arithmetic.count(rules, values);
            return values;
        }
        const std::span<char> result = buffers.output(bytesOf(transfer.dtype, piece.count));
        counts = m_arithmetic.cast(rules, values, result);
        if (counts.overflowing > 0 && !transfer.clamp)
            throw DoesNotFit();
        return result;
    }

    void transfer(const Piece& piece, Buffers& buffers)
    {
        const std::size_t segment = m_written.order[piece.tensor];
        ValueCounts counts;
        EncodingError error;
        const std::span<const char> bytes = produce(m_output.transfers[segment], piece, buffers, counts, error);
        const std::uint32_t crc = crc32Of(bytes);

        // Two turnstiles, so that one thread can hash while another writes.
        std::string before;
        std::string after;
        m_framing.pass(piece, [&] {
            m_written.counts[segment] += counts;
            if (isEncoded(m_output.transfers[segment]))
                m_written.errors[segment] += error;
            m_written.crcs[segment] = joinCrcs(m_written.crcs[segment], crc, bytes.size());
            if (piece.first == 0)
                before = m_writer->beforeSegment(segment);
            if (piece.isLast) {
                after = m_writer->afterSegment(m_written.crcs[segment]);
                ++m_segmentsDone;
            }
            hash(before);
            hash(bytes);
            hash(after);
        });
        m_writing.pass(piece, [&] {
            append(before);
            append(bytes);
            append(after);
        });
    }

    const Output& m_output;
    JobControl& m_control;
    Arithmetic m_arithmetic;
    /// For computed tensors, whose arithmetic may be worth a GPU where a cast is not.
    Arithmetic m_operations;
    std::unique_ptr<Writer> m_writer;
    const Append& m_append;
    CrcAudit& m_audit;
    std::map<std::pair<DType, DType>, CastRules> m_rules;
    std::optional<Sha256> m_hash;
    std::string m_gathered;
    Turnstile m_framing;
    Turnstile m_writing;
    std::ptrdiff_t m_segmentsDone = 0;
    Written m_written;
};

} // namespace

Written writeOutput(const Output& output, const Append& append, CrcAudit& audit, JobControl& control)
{
    return OutputWriter(output, append, audit, control).write();
}

Written writeOutput(const Output& output, const File& file, CrcAudit& audit, JobControl& control)
{
    Appender appender(file);
    return writeOutput(output, [&](std::span<const char> bytes) { appender.append(bytes); }, audit, control);
}

} // namespace tare
