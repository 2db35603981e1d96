// The planners, on checkpoints in memory. Expected values are worked out here, in the plainest way. CTest fixes the
// seed.

#include "checkpoint/gather.h"
#include "choice/leaves.h"
#include "jobs/measure/answers.h"
#include "operations/mean.h"
#include "operations/scaling.h"
#include "plan/average/average.h"
#include "plan/convert/convert.h"

#include <rapidcheck.h>

#include <cstring>

namespace {

using namespace tare;
using Numbers = std::vector<float>;
using Weights = std::map<std::string, Numbers>;

std::size_t below(std::size_t end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, end));
}

/// Small whole numbers, so that sums are exact.
Numbers randomNumbers(std::size_t count)
{
    Numbers numbers(count);
    std::ranges::generate(numbers, [] { return static_cast<float>(1 + below(100)); });
    return numbers;
}

Weights randomWeights()
{
    Weights weights;
    for (std::size_t layer = below(5) + 1; layer > 0; --layer)
        weights["layer" + std::to_string(layer) + ".weight"] = randomNumbers(1 + below(9));
    return weights;
}

Tensor tensorOf(const Numbers& numbers)
{
    std::string bytes(numbers.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), numbers.data(), bytes.size());
    return contiguousTensor(memorySource(bytes), DType::Float32, {numbers.size()});
}

Numbers numbersIn(const Tensor& tensor)
{
    std::string bytes(tensor.bytes(), '\0');
    readElements(tensor, 0, bytes);
    Numbers numbers(tensor.elements());
    std::memcpy(numbers.data(), bytes.data(), bytes.size());
    return numbers;
}

std::unique_ptr<Checkpoint> checkpointOf(const Weights& weights, const std::string& wrapper = {})
{
    auto checkpoint = std::make_unique<Checkpoint>();
    checkpoint->format = &torchZipFormat;
    Dict dict;
    for (const auto& [name, numbers] : weights)
        dict.items.emplace_back(checkpoint->tree.addText(wrapper + name),
                                checkpoint->tree.addTensor(tensorOf(numbers)));
    checkpoint->root = checkpoint->tree.add(dict);
    markTensorHolders(checkpoint->tree, *checkpoint->root);
    checkpoint->tensors = listTensors(*checkpoint->root);
    return checkpoint;
}

/// Asks and answers as the executor does in a dry run.
Plan settled(const std::function<Plan(Facts&)>& planner)
{
    JobControl control;
    Facts facts(Cost::Guessable);
    Plan plan = planner(facts);
    while (facts.answerOpen(Cost::Guessable, [&](const auto& queries) { return answer(queries, control); }))
        plan = planner(facts);
    return plan;
}

void aChoiceTakesWhatItDoesNotExclude()
{
    Weights weights = randomWeights();
    weights["head.weight"] = randomNumbers(3);
    const auto checkpoint = checkpointOf(weights, *rc::gen::element<std::string>("", "module.", "_orig_mod."));
    const std::string layer = "layer" + std::to_string(1 + below(6));
    Weights taken;
    for (const Leaf& leaf : takenWeights(*checkpoint, {.exclude = {layer + ".*"}}).tensors)
        taken[leaf.name] = numbersIn(*leaf.tensor);
    weights.erase(layer + ".weight");
    RC_ASSERT(taken == weights);
}

void exactlyTheTensorsThatDoNotFitKeepTheirPrecision()
{
    Weights weights = randomWeights();
    std::map<std::string, DType> expected;
    for (auto& [name, numbers] : weights) {
        const float factor = *rc::gen::element(1.0F, 1.0F, 1e5F, 1e-12F);
        for (float& number : numbers)
            number *= factor;
        expected[name] = factor == 1 ? DType::Float16 : DType::Float32;
    }
    const auto checkpoint = checkpointOf(weights);
    const Recipe recipe{.format = *rc::gen::element(&safetensorsFormat, &torchZipFormat), .precision = DType::Float16};
    const Plan plan = settled([&](Facts& facts) { return planConversion({*checkpoint}, recipe, {}, facts); });
    std::map<std::string, DType> planned;
    for (const Transfer& transfer : plan.outputs.front().transfers)
        planned[transfer.names.front()] = transfer.dtype;
    RC_ASSERT(planned == expected);
}

void shardsHoldEveryTensorOnceAndKeepToTheirSize()
{
    const Weights weights = randomWeights();
    const auto checkpoint = checkpointOf(weights);
    const Recipe recipe{.maxShardBytes = 1 + below(80)};
    const Plan plan = settled([&](Facts& facts) { return planConversion({*checkpoint}, recipe, {}, facts); });
    Weights written;
    for (const Output& output : plan.outputs) {
        std::uint64_t bytes = 0;
        for (const Transfer& transfer :
             output.draft.root() ? std::span(output.transfers) : std::span<const Transfer>()) {
            RC_ASSERT(written.emplace(transfer.names.front(), numbersIn(transfer.source)).second);
            bytes += transfer.source.bytes();
        }
        RC_ASSERT(bytes <= recipe.maxShardBytes || output.transfers.size() == 1U);
    }
    RC_ASSERT(written == weights);
}

void anAverageIsTheWeightedMean()
{
    const Weights a = randomWeights();
    Weights b;
    Weights expected;
    for (const auto& [name, numbers] : a) {
        b[name] = randomNumbers(numbers.size());
        for (std::size_t at = 0; at < numbers.size(); ++at)
            expected[name].push_back(((3 * numbers[at]) + b[name][at]) / 4);
    }
    const auto first = checkpointOf(a);
    const auto last = checkpointOf(b, "module.");
    const Plan plan =
        settled([&](Facts& facts) { return planAverage({*last, {first.get()}}, {{"a", 3}, {"b", 1}}, {}, {}, facts); });
    Weights written;
    for (const Transfer& transfer : plan.outputs.front().transfers)
        written[transfer.names.front()] = numbersIn(transfer.source);
    RC_ASSERT(written == expected);
}

void chainedOperationsReadTheSameInAnyRangeOfBytes()
{
    const std::size_t count = 1 + below(40);
    const Numbers a = randomNumbers(count);
    const Numbers b = randomNumbers(count);
    Numbers expected(count);
    std::ranges::transform(a, b, expected.begin(), [](float x, float y) { return ((2 * x) + y) / 2 / 4; });

    const Tensor first = tensorOf(a);
    const Tensor second = tensorOf(b);
    const Tensor two = tensorOf({2});
    const auto chain = [&](float divisor) {
        const Tensor doubled = computed(BlockScaling{first, two, 1, count, 1, count});
        return computed(Division{computed(Mean{.shares = {{doubled}, {second}}}), divisor});
    };
    const std::size_t offset = below(count * sizeof(float));
    const std::size_t size = 1 + below(20);
    RC_ASSERT(chain(4).storage->peek(offset, size) == tensorOf(expected).storage->peek(offset, size));
    RC_ASSERT(keyOf(chain(4)) == keyOf(chain(4)));
    RC_ASSERT(keyOf(chain(4)) != keyOf(chain(8)));
}

void onlyWholeBlocksHaveASize()
{
    const DTypeInfo type{.name = "blocks", .width = 18, .blockValues = 32};
    const std::uint64_t blocks = below(1000);
    RC_ASSERT(bytesOf(type, 32 * blocks) == 18 * blocks);
    RC_ASSERT_THROWS_AS(bytesOf(type, (32 * blocks) + 1 + below(31)), Error);
}

} // namespace

int main()
{
    const std::array results{
        rc::check("a choice takes what it does not exclude", aChoiceTakesWhatItDoesNotExclude),
        rc::check("exactly the tensors that do not fit keep their precision",
                  exactlyTheTensorsThatDoNotFitKeepTheirPrecision),
        rc::check("shards hold every tensor once and keep to their size", shardsHoldEveryTensorOnceAndKeepToTheirSize),
        rc::check("an average is the weighted mean", anAverageIsTheWeightedMean),
        rc::check("chained operations read the same in any range of bytes",
                  chainedOperationsReadTheSameInAnyRangeOfBytes),
        rc::check("only whole blocks have a size", onlyWholeBlocksHaveASize),
    };
    return std::ranges::contains(results, false) ? 1 : 0;
}
