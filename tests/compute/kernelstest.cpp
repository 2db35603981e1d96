#include "compute/torchkernels.h"
#include "jobs/stream/arithmetic.h"

#include <QTest>

#include <bit>
#include <cmath>

namespace tare {
namespace {

template<class Number> Values valuesOf(DType dtype, const std::vector<Number>& numbers)
{
    return {dtype, {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)}};
}

/// Runs a trial on ten samples of work. Returns where each went: C for the CPU, G for the GPU.
QString devicesTried(double cpuSeconds, double gpuSeconds, double warmUpSeconds)
{
    Trial trial;
    QString devices;
    for (std::uint64_t left = 10; left > 0; --left) {
        const bool onGpu = trial.wantsGpu(left * Trial::sampleBytes);
        const double secondsOnGpu = devices.contains(u'G') ? gpuSeconds : warmUpSeconds;
        trial.record(onGpu, Trial::sampleBytes, onGpu ? secondsOnGpu : cpuSeconds);
        devices += onGpu ? u'G' : u'C';
    }
    return devices;
}

class KernelsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    static void autoKeepsTheFasterDevice()
    {
        QCOMPARE(devicesTried(5, 1, 100), u"CGGGGGGGGG");
        QCOMPARE(devicesTried(5, 6, 1), u"CGGCCCCCCC");
    }

    static void autoLeavesShortWorkToTheCpu() { QCOMPARE(devicesTried(2, 0.1, 0.1), u"CCCCCCCCCC"); }

    static void weightedSumRoundsEachStep()
    {
        // The first would be 2^-60 with a fused multiply-add.
        const double near = 1 + 0x1p-30;
        const std::vector<double> first{-1 - 0x1p-29, 3, -0.0, HUGE_VAL};
        const std::vector<double> second{near, 0, -0.0, -HUGE_VAL};
        const std::vector<std::int8_t> third{0, -2, 0, 0};
        const std::array terms{Term{valuesOf(DType::Float64, first), 1}, Term{valuesOf(DType::Float64, second), near},
                               Term{valuesOf(DType::Int8, third), -0.25}};
        std::array<double, 4> sums{};
        JobControl control;
        Arithmetic(control).weightedSum(terms, sums);
        using Bits = std::array<std::uint64_t, 4>;
        QVERIFY(std::bit_cast<Bits>(sums) == (Bits{0, 0x400C000000000000, 0x8000000000000000, 0x7FF8000000000000}));
    }

    static void stagingCutsALongSumOfManyTerms()
    {
        std::vector<float> numbers(300'007);
        std::ranges::generate(numbers, [next = 0.0F]() mutable { return next++; });
        const std::vector<Term> terms(20, {valuesOf(DType::Float32, numbers), 0.5});
        std::vector<double> sums(numbers.size());
        makeStagedKernels("cpu")->weightedSum(terms, sums);
        QVERIFY(std::ranges::equal(sums, numbers, {}, {}, [](double number) { return 10 * number; }));
    }
};

} // namespace
} // namespace tare

QTEST_APPLESS_MAIN(tare::KernelsTest)
#include "kernelstest.moc"
