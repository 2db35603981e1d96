// tare-check-gpu: compares the GPU with the CPU bit for bit, and times both. See docs/gpu.md.

#include "compute/compare.h"
#include "compute/cpukernels.h"
#include "compute/gpu.h"
#include "compute/torchkernels.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <random>
#include <thread>
#include <utility>

namespace tare {
namespace {

constexpr int same = 0;
constexpr int different = 1;
constexpr int trouble = 2;

// As in a job.
constexpr unsigned mostThreads = 4;
constexpr std::size_t cpuPieceBytes = std::size_t{512} << 10U;
constexpr std::size_t gpuPieceBytes = std::size_t{16} << 20U;

using Call = std::function<void(const Kernels&, const Values& piece, std::span<double> room)>;

bool report(const char* what, const std::vector<std::string>& differences)
{
    std::cout << what << (differences.empty() ? ": same\n" : ": DIFFERENT\n");
    for (const std::string& name : differences)
        std::cout << "  " << name << '\n';
    return differences.empty();
}

/// The best of three rounds, from memory to memory.
double gigabytesPerSecond(const Kernels& kernels, const Values& values, std::size_t pieceBytes, const Call& call)
{
    const std::size_t step = pieceBytes / widthOf(values.dtype);
    std::vector<std::vector<double>> rooms(std::clamp(std::thread::hardware_concurrency(), 2U, mostThreads),
                                           std::vector<double>(step));
    double best = 0;
    for (int round = 0; round < 3; ++round) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&](std::span<double> room) {
            for (std::size_t first = 0; (first = next.fetch_add(step)) < values.size();)
                call(kernels, values.part(first, step), room);
        };
        const auto start = std::chrono::steady_clock::now();
        std::vector<std::future<void>> threads(rooms.size());
        for (std::size_t at = 0; at < rooms.size(); ++at)
            threads[at] = std::async(std::launch::async, work, std::span(rooms[at]));
        for (std::future<void>& thread : threads)
            thread.get();
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        best = std::max(best, static_cast<double>(values.bytes.size()) / 1e9 / time.count());
    }
    return best;
}

Call castTo(DType to)
{
    return
        [rules = CastRules(DType::Float32, to)](const Kernels& kernels, const Values& piece, std::span<double> room) {
            const std::span result(reinterpret_cast<char*>(room.data()), piece.size() * widthOf(rules.to()));
            static_cast<void>(kernels.cast(rules, piece.bytes, result));
        };
}

/// As many values as the piece has, in the tiles that a job takes.
Call productOfRank(std::size_t rank)
{
    return [rank](const Kernels& kernels, const Values& piece, std::span<double> room) {
        constexpr std::size_t columns = 1024;
        const std::size_t rows = std::min<std::size_t>(piece.size() / columns, 256);
        const auto* values = reinterpret_cast<const float*>(piece.bytes.data());
        const std::span result(reinterpret_cast<char*>(room.data()), rows * columns * sizeof(float));
        for (std::size_t done = 0; done < piece.size(); done += rows * columns)
            kernels.multiply({{values, rows * rank}, rank}, {{values, rank * columns}, columns}, result);
    };
}

std::vector<std::pair<const char*, Call>> timedCalls()
{
    const CastRules toHalf(DType::Float32, DType::Float16);
    return {{"overflow check", [=](const Kernels& kernels, const Values& piece,
                                   std::span<double>) { static_cast<void>(kernels.count(toHalf, piece.bytes)); }},
            {"cast to fp16", castTo(DType::Float16)},
            {"cast to fp8-e4m3", castTo(DType::Float8E4M3)},
            {"statistics",
             [=](const Kernels& kernels, const Values& piece, std::span<double>) {
                 static_cast<void>(kernels.spread(piece, Ruler(kernels.extent(piece)), &toHalf));
             }},
            {"sum of two",
             [](const Kernels& kernels, const Values& piece, std::span<double> room) {
                 kernels.weightedSum(std::array{Term{piece, 0.25}, Term{piece, 0.75}}, room);
             }},
            {"LoRA, rank 16", productOfRank(16)},
            {"LoRA, rank 128", productOfRank(128)}};
}

template<class Cell> void printRow(const char* name, Cell cpu, Cell staged)
{
    std::cout << std::left << std::setw(18) << name << std::right << std::setw(9) << cpu << std::setw(9) << staged
              << '\n';
}

void timeBoth(const Kernels& cpu, const Kernels& staged, std::size_t pieces)
{
    std::vector<float> weights(pieces * gpuPieceBytes / sizeof(float));
    std::mt19937_64 random(weights.size());
    std::normal_distribution<float> normal(0, 0.02F);
    std::ranges::generate(weights, [&] { return normal(random); });
    const Values values{DType::Float32, {reinterpret_cast<const char*>(weights.data()), pieces * gpuPieceBytes}};
    std::cout << '\n' << std::fixed << std::setprecision(2);
    printRow("GB/s of float32", "CPU", "staged");
    for (const auto& [name, call] : timedCalls()) {
        printRow(name, gigabytesPerSecond(cpu, values, cpuPieceBytes, call),
                 gigabytesPerSecond(staged, values, gpuPieceBytes, call));
    }
}

int check(bool onCpu, bool isQuick)
{
    const std::string device = onCpu ? "the CPU, through the GPU's code" : gpuName();
    std::cout << std::unitbuf << "Device: " << device << '\n';
    const CpuKernels cpu(tareTorchCast, tareTorchKernels);
    const std::unique_ptr<Kernels> staged = makeStagedKernels(onCpu ? "cpu" : "cuda:0");
    // Not whole blocks, and unless it is quick, more slices than there are stages.
    bool isSame = report("Every kernel and type", differences(cpu, *staged, isQuick ? 20'001 : 2'000'001));
    if (!isQuick)
        isSame = report("Every float32 to fp16 and bf16", differencesInAllFloats(cpu, *staged)) && isSame;
    timeBoth(cpu, *staged, isQuick ? 1 : 32);
    return isSame ? same : different;
}

} // namespace
} // namespace tare

int main(int argc, char** argv)
{
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto cpu = std::ranges::count(words, "--cpu");
    const auto quick = std::ranges::count(words, "--quick");
    if (cpu + quick != std::ssize(words)) {
        std::cerr << "Usage: tare-check-gpu [--cpu] [--quick]\n";
        return tare::trouble;
    }
    try {
        return tare::check(cpu > 0, quick > 0);
    } catch (const std::exception& error) {
        std::cerr << "tare-check-gpu: " << error.what() << '\n';
        return tare::trouble;
    }
}
