#pragma once

#include "checkpoint/tensor.h"
#include "jobs/control.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace tare {

/// A run of one tensor's elements. An empty tensor has one empty piece.
struct Piece {
    std::uint64_t number = 0; ///< counts through all tensors
    std::size_t tensor = 0;
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    bool isLast = false; ///< of its tensor
};

/// One thread's memory, from the pool that all jobs share.
class Buffers {
public:
    std::span<char> input(std::size_t size) { return sized(m_input, size); }
    std::span<char> output(std::size_t size) { return sized(m_output, size); }
    /// Between passes, so that an idle program does not keep what one scattered tensor needed.
    void freeIfLarge();

private:
    static std::span<char> sized(std::vector<char>& buffer, std::size_t size);

    std::vector<char> m_input;
    std::vector<char> m_output;
};

/// Lets threads do one step for their pieces in the pieces' order.
class Turnstile {
public:
    void pass(const Piece& piece, const std::function<void()>& step);
    /// After a failure: makes those who wait give up.
    void close();

private:
    std::mutex m_mutex;
    std::condition_variable m_moved;
    std::uint64_t m_next = 0;
    std::vector<std::uint64_t> m_waiting;
    bool m_closed = false;
};

struct PieceSource {
    const Tensor* tensor = nullptr;
    /// The widest form that an element takes on its way, which bounds a piece's length.
    std::size_t width = 1;
    /// Makes pieces longer than suits the cache.
    std::size_t leastBytes = 0;
    /// Every piece but the last has a multiple of this many elements. A small power of two.
    std::uint64_t grain = 1;
    /// Arithmetic bounds the work on it, and not the disk, so it is worth all cores.
    bool isHeavy = false;
};

/// Cuts the tensors into pieces and runs `work` on each: on this thread, and on helpers if some are free. Pieces
/// start in order. The first exception stops all, closes the turnstiles and is thrown here. A pause begins
/// between pieces, and leaves all buffers and helpers to other jobs.
void forEachPiece(const std::vector<PieceSource>& sources, const JobControl& control,
                  std::initializer_list<Turnstile*> turnstiles,
                  const std::function<void(const Piece&, Buffers&)>& work);

} // namespace tare
