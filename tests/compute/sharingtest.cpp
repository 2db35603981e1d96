// Jobs share buffers and helper threads. No job may keep them from other work.

#include "jobs/measure/statistics.h"
#include "jobs/queue.h"
#include "jobs/stream/pieces.h"

#include <QTest>

#include <future>

namespace tare {
namespace {

constexpr int jobCount = 6; // more than there are buffers
constexpr std::chrono::seconds patience(60);

/// Zeros. It pauses its job in the middle of the first read, if asked to.
class Zeros final : public Source {
public:
    explicit Zeros(std::uint64_t size, JobControl* toPause = nullptr) : Source(size), m_toPause(toPause) {}

private:
    void fill(std::uint64_t /*offset*/, std::span<char> out, const ReadContext& context) const override
    {
        if (m_toPause && !m_hasPaused.exchange(true))
            m_toPause->pauseRequested = true;
        context.poll();
        std::ranges::fill(out, 0);
    }

    JobControl* m_toPause;
    mutable std::atomic<bool> m_hasPaused = false;
};

/// How many zeros the statistics find in a tensor of zeros; none if the work is cancelled.
std::uint64_t countZeros(std::uint64_t count, JobControl& control, bool pauses = false)
{
    Node node;
    node.tensor = std::make_unique<Tensor>(
        contiguousTensor(std::make_shared<Zeros>(count, pauses ? &control : nullptr), DType::UInt8, {count}));
    Checkpoint checkpoint;
    checkpoint.fileBytes = count;
    checkpoint.tensors.push_back({.path = "zeros", .node = &node});
    const auto found = attempt({}, [&] { return statisticsOf(checkpoint, {0}, std::nullopt, control).front(); });
    return found.value_or(std::nullopt).value_or(Statistics()).zeros;
}

class Jobs {
public:
    Jobs(std::uint64_t count, bool pause)
    {
        for (int at = 0; at < jobCount; ++at) {
            m_controls.push_back(m_queue.add([=, this](JobControl& control) {
                m_zeros += countZeros(count, control, pause);
                ++m_ended;
            }));
        }
    }

    [[nodiscard]] bool haveAllBegun() const
    {
        return std::ranges::all_of(m_controls, [](const auto& control) { return control->done > 0; });
    }
    void resume() const
    {
        for (const auto& control : m_controls)
            control->pauseRequested = false;
    }
    void cancel() { m_queue.cancelAll(); }
    [[nodiscard]] int ended() const { return m_ended; }
    [[nodiscard]] std::uint64_t zeros() const { return m_zeros; }

private:
    std::atomic<int> m_ended = 0;
    std::atomic<std::uint64_t> m_zeros = 0;
    std::vector<std::shared_ptr<JobControl>> m_controls;
    JobQueue m_queue{jobCount};
};

constexpr std::uint64_t severalPieces = 5'000'000;

bool otherWorkGetsDone()
{
    JobControl control;
    auto zeros = std::async(std::launch::async, [&] { return countZeros(severalPieces, control); });
    control.cancelRequested = zeros.wait_for(patience) != std::future_status::ready;
    return zeros.get() == severalPieces;
}

class SharingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    static void busyJobsLetOtherWorkThrough()
    {
        const Jobs jobs(std::uint64_t{1} << 46U, false);
        QTRY_VERIFY_WITH_TIMEOUT(jobs.haveAllBegun(), patience);
        QVERIFY(otherWorkGetsDone());
        QCOMPARE(jobs.ended(), 0);
    }

    static void pausedJobsLetOtherWorkThroughAndGoOn()
    {
        const Jobs jobs(severalPieces, true);
        QTRY_VERIFY_WITH_TIMEOUT(jobs.haveAllBegun(), patience);
        QVERIFY(otherWorkGetsDone());
        QCOMPARE(jobs.ended(), 0);
        jobs.resume();
        QTRY_COMPARE_WITH_TIMEOUT(jobs.ended(), jobCount, patience);
        QCOMPARE(jobs.zeros(), jobCount * severalPieces);
    }

    static void pausedJobsCanBeCancelled()
    {
        Jobs jobs(severalPieces, true);
        QTRY_VERIFY_WITH_TIMEOUT(jobs.haveAllBegun(), patience);
        jobs.cancel();
        QTRY_COMPARE_WITH_TIMEOUT(jobs.ended(), jobCount, patience);
        QCOMPARE(jobs.zeros(), 0U);
    }
};

} // namespace
} // namespace tare

QTEST_GUILESS_MAIN(tare::SharingTest)
#include "sharingtest.moc"
