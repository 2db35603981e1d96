// What is encoded in blocks decodes to nearly the same, and has the same bytes on every processor.

#include "checkpoint/tensor.h"
#include "operations/blocks/decode.h"
#include "operations/blocks/encode.h"

#include <rapidcheck.h>

#include <cmath>
#include <random>

namespace {

using namespace tare;

/// From fp16's smallest scales to its largest, around any centre, with some zeros and outliers.
std::vector<float> someWeights()
{
    std::mt19937 random(*rc::gen::arbitrary<std::uint32_t>());
    const float size = std::ldexp(1.0F, *rc::gen::inRange(-30, 6));
    std::normal_distribution<float> normal(size * static_cast<float>(*rc::gen::inRange(-2, 3)), size);
    const auto zeros = *rc::gen::inRange(0U, 101U);
    std::vector<float> values(256 * *rc::gen::inRange<std::size_t>(1, 5));
    for (float& value : values)
        value = random() % 100 < zeros ? 0 : normal(random) * (random() % 100 == 0 ? 30.0F : 1.0F);
    return values;
}

void encodesWell()
{
    using enum DType;
    const auto [type, codes] = *rc::gen::elementOf(std::vector<std::pair<DType, float>>{
        {Q4Zero, 16}, {Q4One, 16}, {Q5Zero, 32}, {Q5One, 32}, {Q8Zero, 255}, {Q4K, 16}, {Q5K, 32}, {Q6K, 64}});
    const std::vector<float> values = someWeights();
    std::vector<char> bytes(bytesOf(type, values.size()));
    std::vector<char> plain(bytes.size(), '?');
    const EncodingError reported = encodeBlocks(type, values, bytes);
    encodeWithBaseline(type, values.data(), values.size(), plain.data());
    RC_ASSERT(reported.fits);
    RC_ASSERT(bytes == plain);

    std::vector<float> back(values.size());
    decodeBlocks(type, bytes, back.data());
    float largest = 0;
    float largestError = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
        largest = std::max(largest, std::abs(values[at]));
        largestError = std::max(largestError, std::abs(back[at] - values[at]));
    }
    RC_ASSERT(largestError == reported.largestError);
    constexpr float smallestScale = 0x1p-24F;
    RC_ASSERT(largestError <= (4 * largest / codes) + smallestScale);
}

} // namespace

int main()
{
    return rc::check("blocks hold their values", encodesWell) ? 0 : 1;
}
