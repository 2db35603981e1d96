#include "jobs/pieces.h"

#include "checkpoint/gather.h"

#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <algorithm>

namespace tare {
namespace {

// More threads than this outrun any disk. It also bounds the memory of all jobs together.
constexpr int mostWorkers = 4;
constexpr int cancelCheckMs = 50;

/// The right to hold one set of buffers.
QSemaphore& bufferPermits()
{
    static QSemaphore permits(mostWorkers);
    return permits;
}

QThreadPool& helperPool()
{
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] { pool.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 2, mostWorkers) - 1); });
    return pool;
}

class Dispenser {
public:
    Dispenser(const std::vector<PieceSource>& sources, std::initializer_list<Turnstile*> turnstiles)
        : m_sources(sources), m_turnstiles(turnstiles)
    {
    }

    std::optional<Piece> next()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_failure || m_next.tensor == m_sources.size())
            return std::nullopt;
        const PieceSource& source = m_sources[m_next.tensor];
        const std::uint64_t left = source.tensor->elements() - m_next.first;
        Piece piece = m_next;
        piece.count =
            std::min<std::uint64_t>(left, std::max(chunkBytesFor(*source.tensor), source.leastBytes) / source.width);
        piece.isLast = piece.count == left;
        m_next = {piece.number + 1, piece.tensor + (piece.isLast ? 1 : 0),
                  piece.isLast ? 0 : piece.first + piece.count};
        return piece;
    }

    /// Must be called in a catch block.
    void fail()
    {
        {
            const std::scoped_lock lock(m_mutex);
            if (!m_failure)
                m_failure = std::current_exception();
        }
        for (Turnstile* turnstile : m_turnstiles)
            turnstile->close();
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

void Turnstile::pass(const Piece& piece, const std::function<void()>& step)
{
    std::unique_lock lock(m_mutex);
    m_moved.wait(lock, [&] { return m_closed || m_next == piece.number; });
    if (m_closed)
        throw cancelled(); // never seen: the failure that closed it came first
    lock.unlock();
    step();
    lock.lock();
    ++m_next;
    lock.unlock();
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
    const auto workThrough = [&] {
        const QSemaphoreReleaser permit(bufferPermits());
        try {
            Buffers buffers;
            while (const std::optional<Piece> piece = dispenser.next()) {
                control.throwIfCancelled();
                work(*piece, buffers);
            }
        } catch (...) {
            dispenser.fail();
        }
    };

    while (!bufferPermits().tryAcquire(1, cancelCheckMs))
        control.throwIfCancelled();
    // Shared, because a helper may still be inside release() when this function returns.
    const auto finished = std::make_shared<QSemaphore>();
    int helpers = 0;
    for (; helpers < helperPool().maxThreadCount() && bufferPermits().tryAcquire(); ++helpers) {
        if (!helperPool().tryStart([&workThrough, finished] {
                workThrough();
                finished->release();
            })) {
            bufferPermits().release();
            break;
        }
    }
    workThrough();
    finished->acquire(helpers);
    dispenser.rethrowFailure();
}

} // namespace tare
