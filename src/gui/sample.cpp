#include "gui/sample.h"

#include "formats/format.h"
#include "jobs/publish/publish.h"
#include "jobs/stream/write.h"
#include "plan/segments.h"

#include <cmath>
#include <cstring>
#include <format>
#include <random>

namespace tare {
namespace {

struct Parameter {
    std::string name;
    Shape shape;
};

std::vector<Parameter> smallConvNet()
{
    std::vector<Parameter> parameters;
    std::uint64_t in = 3;
    int stage = 0;
    for (const std::uint64_t out : {32U, 64U, 128U, 256U}) {
        for (int block = 0; block < 2; ++block, in = out) {
            const std::string prefix = std::format("stages.{}.{}.", stage, block);
            parameters.insert(parameters.end(),
                              {{prefix + "conv.weight", {out, in, 3, 3}}, {prefix + "conv.bias", {out}}});
        }
        ++stage;
    }
    parameters.insert(parameters.end(), {{"head.weight", {100, in}}, {"head.bias", {100}}});
    return parameters;
}

class SampleBuilder {
public:
    explicit SampleBuilder(Output& output) : m_output(output), m_tree(*output.draft.tree) {}

    void build()
    {
        Dict moments;
        for (const Parameter& parameter : smallConvNet()) {
            moments.items.emplace_back(m_tree.add(static_cast<std::int64_t>(moments.items.size())),
                                       dict({{"exp_avg", random(parameter)}, {"exp_avg_sq", random(parameter)}}));
        }
        Node* groups = m_tree.add(Sequence{Sequence::Kind::List, {dict({{"lr", m_tree.add(0.001)}})}});
        m_output.draft.format = &torchZipFormat;
        m_output.draft.content = Draft::Values{
            dict({{"epoch", m_tree.add(std::int64_t{90})},
                  {"state_dict", weights("module.")},
                  {"state_dict_ema", weights("")},
                  {"optimizer", dict({{"state", m_tree.add(std::move(moments))}, {"param_groups", groups}})}})};
        placeTensors(m_output, m_tensors, false);
    }

private:
    Node* dict(std::initializer_list<std::pair<const char*, Node*>> entries)
    {
        Dict dict;
        for (const auto& [key, value] : entries)
            dict.items.emplace_back(m_tree.addText(key), value);
        return m_tree.add(std::move(dict));
    }

    Node* weights(const std::string& prefix)
    {
        Dict dict{.ordered = true};
        for (const Parameter& parameter : smallConvNet())
            dict.items.emplace_back(m_tree.addText(prefix + parameter.name), random(parameter));
        return m_tree.add(std::move(dict));
    }

    Node* random(const Parameter& parameter)
    {
        std::normal_distribution<float> spread(0, 0.05F);
        std::string bytes(elementsOf(parameter.shape) * sizeof(float), '\0');
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(float)) {
            const float value = spread(m_random);
            std::memcpy(&bytes[at], &value, sizeof value);
        }
        Node* node =
            m_tree.addTensor(contiguousTensor(memorySource(std::move(bytes)), DType::Float32, parameter.shape));
        m_tensors.push_back({node, DType::Float32, parameter.name});
        return node;
    }

    Output& m_output;
    Tree& m_tree;
    std::vector<Placeable> m_tensors;
    std::mt19937 m_random{std::random_device()()};
};

} // namespace

Path writeSample(const Path& folder)
{
    Output output{.destination = {.base = folder / "sample", .extension = ".pth"}};
    SampleBuilder(output).build();
    JobControl control;
    Protected nothing;
    TemporaryFile temporary(output.destination);
    CrcAudit audit;
    writeOutput(output, temporary.file(), audit, control);
    temporary.publish(output.destination.path(), IfExists::Skip, nothing, control);
    return output.destination.path();
}

} // namespace tare
