#include "jobs/stream/pieces.h"

#include "checkpoint/gather.h"
#include "jobs/threadpool.h"
#include "operations/operation.h"

#include <QThread>

#include <algorithm>
#include <list>
#include <numeric>
#include <ranges>
#include <semaphore>

namespace tare {
namespace {

// More threads than this outrun any disk. It also bounds the memory of all jobs together.
constexpr int mostWorkers = 4;
// For heavy work, whose pieces are small.
constexpr int mostHeavyWorkers = 32;
constexpr std::chrono::milliseconds cancelCheckInterval(50);

/// Lends the buffers of all jobs for one piece at a time, first come first served, so that no job can keep another
/// waiting for longer than a piece takes.
class BufferPool {
public:
    explicit BufferPool(int count) : m_idle(static_cast<std::size_t>(count)) {}

    /// Nothing if the job was cancelled or paused while it waited.
    std::optional<Buffers> take(const JobControl& control)
    {
        std::unique_lock lock(m_mutex);
        const auto place = m_waiting.insert(m_waiting.end(), &control);
        const auto isServed = [&] { return place == m_waiting.begin() && !m_idle.empty(); };
        while (!isServed() && !control.cancelRequested && !control.pauseRequested)
            m_changed.wait_for(lock, cancelCheckInterval);
        std::optional<Buffers> buffers;
        if (isServed()) {
            buffers = std::move(m_idle.back()); // the last to come back is still in the cache
            m_idle.pop_back();
        }
        m_waiting.erase(place);
        m_changed.notify_all();
        return buffers;
    }

    void giveBack(Buffers buffers)
    {
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(buffers));
        m_changed.notify_all();
    }

    void freeIdleMemory()
    {
        const std::scoped_lock lock(m_mutex);
        std::ranges::for_each(m_idle, &Buffers::freeIfLarge);
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::list<const JobControl*> m_waiting;
    std::vector<Buffers> m_idle;
};

/// What all jobs share.
struct Crew {
    explicit Crew(int most) : buffers(most), helpers(std::clamp(QThread::idealThreadCount(), 2, most) - 1) {}

    BufferPool buffers;
    ThreadPool helpers;
};

Crew& crewFor(const std::vector<PieceSource>& sources)
{
    static Crew usual(mostWorkers);
    static Crew large(mostHeavyWorkers);
    const auto hasLargePieces = [](const PieceSource& source) {
        return !source.tensor->isContiguous() || source.leastBytes > 0;
    };
    return std::ranges::any_of(sources, &PieceSource::isHeavy) && std::ranges::none_of(sources, hasLargePieces) ? large
                                                                                                                : usual;
}

std::uint64_t pieceLength(const PieceSource& source)
{
    const Tensor& tensor = *source.tensor;
    if (isInBlocks(tensor.dtype))
        return chunkBytesFor(tensor); // about a byte for each value, and a power of two as all blocks are
    if (const std::uint64_t tile = tileOf(tensor); tile > 0 && tile % source.grain == 0)
        return tile;
    const std::uint64_t most =
        std::max(chunkBytesFor(tensor), source.leastBytes) / source.width / source.grain * source.grain;
    if (tensor.elements() <= most || tensor.isContiguous())
        return most;
    // Whole rows: part of a transposed row takes as many reads as hundreds of whole ones.
    std::uint64_t unit = source.grain;
    for (const std::uint64_t row : rowMajorStrides(tensor.shape) | std::views::reverse) {
        if (row <= most && std::lcm(row, source.grain) <= most)
            unit = std::lcm(row, source.grain);
    }
    return most / unit * unit;
}

class Dispenser {
public:
    Dispenser(const std::vector<PieceSource>& sources, std::initializer_list<Turnstile*> turnstiles)
        : m_sources(sources), m_turnstiles(turnstiles)
    {
    }

    /// One piece, and the tiny tensors that follow it: handing each to another thread would cost more than its work.
    std::vector<Piece> next()
    {
        constexpr std::size_t mostPieces = 256;
        constexpr std::uint64_t tinyElements = 1024;
        const std::scoped_lock lock(m_mutex);
        std::vector<Piece> pieces;
        while (!m_failure && m_next.tensor < m_sources.size() && pieces.size() < mostPieces) {
            const PieceSource& source = m_sources[m_next.tensor];
            if (!pieces.empty() && (source.isHeavy || source.tensor->elements() >= tinyElements))
                break;
            const std::uint64_t left = source.tensor->elements() - m_next.first;
            Piece& piece = pieces.emplace_back(m_next);
            piece.count = std::min(left, pieceLength(source));
            piece.isLast = piece.count == left;
            m_next = {piece.number + 1, piece.tensor + (piece.isLast ? 1 : 0),
                      piece.isLast ? 0 : piece.first + piece.count};
        }
        return pieces;
    }

    bool hasMore()
    {
        const std::scoped_lock lock(m_mutex);
        return !m_failure && m_next.tensor < m_sources.size();
    }

    /// If `step` throws, no more pieces are handed out, and those who wait for their turn give up.
    template<class Step> void guard(const Step& step)
    {
        try {
            step();
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            if (!m_failure)
                m_failure = std::current_exception();
            for (Turnstile* turnstile : m_turnstiles)
                turnstile->close();
        }
    }

    void rethrowFailure() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    const std::vector<PieceSource>& m_sources;
    std::vector<Turnstile*> m_turnstiles;
    std::mutex m_mutex;
    Piece m_next;
    std::exception_ptr m_failure;
};

} // namespace

std::span<char> Buffers::sized(std::vector<char>& buffer, std::size_t size)
{
    if (buffer.size() < size) {
        buffer = std::vector<char>(); // frees first, and skips the doubling that resize() does
        buffer.resize(size);
    }
    return std::span(buffer).first(size);
}

void Buffers::freeIfLarge()
{
    constexpr std::size_t keptBytes = std::size_t{4} << 20U;
    if (m_input.size() + m_output.size() > keptBytes)
        *this = {};
}

void Turnstile::pass(const Piece& piece, const std::function<void()>& step)
{
    std::unique_lock lock(m_mutex);
    m_waiting.push_back(piece.number);
    m_moved.wait(lock, [&] { return m_closed || m_next == piece.number; });
    std::erase(m_waiting, piece.number);
    if (m_closed)
        throw cancelled(); // never seen: the failure that closed it came first
    lock.unlock();
    step();
    lock.lock();
    const bool isAwaited = std::ranges::contains(m_waiting, ++m_next);
    lock.unlock();
    if (isAwaited)
        m_moved.notify_all();
}

void Turnstile::close()
{
    const std::scoped_lock lock(m_mutex);
    m_closed = true;
    m_moved.notify_all();
}

void forEachPiece(const std::vector<PieceSource>& sources, const JobControl& control,
                  std::initializer_list<Turnstile*> turnstiles, const std::function<void(const Piece&, Buffers&)>& work)
{
    Dispenser dispenser(sources, turnstiles);
    Crew& crew = crewFor(sources);
    const auto workOnOne = [&] {
        // Buffers first: a piece that has been handed out must get done, since later ones wait for it.
        std::optional<Buffers> buffers = crew.buffers.take(control);
        if (!buffers)
            return;
        JobControl::holdsBuffers = true;
        dispenser.guard([&] {
            for (const Piece& piece : dispenser.next())
                work(piece, *buffers);
        });
        JobControl::holdsBuffers = false;
        crew.buffers.giveBack(std::move(*buffers));
    };
    // Shared, because a helper may still be inside release() when this function returns.
    const auto finished = std::make_shared<std::counting_semaphore<>>(0);
    // A helper does not wait out a pause: it goes back to the pool, for other jobs.
    const std::function<void()> help = [&, finished] {
        while (dispenser.hasMore() && !control.pauseRequested && !control.cancelRequested)
            workOnOne();
        finished->release();
    };

    const bool isOnePiece = sources.size() == 1 && sources.front().tensor->elements() <= pieceLength(sources.front());
    int helpers = 0;
    dispenser.guard([&] {
        while (dispenser.hasMore()) {
            control.throwIfCancelled();
            if (!isOnePiece && crew.helpers.tryStart(help))
                ++helpers;
            workOnOne();
        }
    });
    for (; helpers > 0; --helpers)
        finished->acquire();
    crew.buffers.freeIdleMemory();
    dispenser.rethrowFailure();
}

} // namespace tare
