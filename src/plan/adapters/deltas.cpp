#include "plan/adapters/deltas.h"

#include "operations/matrices.h"
#include "operations/products.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Matrix = std::optional<Tensor>;

class DeltaBuilder {
public:
    DeltaBuilder(const AdapterLayer& layer, bool isTransposed) : m_layer(layer), m_isTransposed(isTransposed) {}

    std::optional<Delta> build()
    {
        const Matrix matrix = byMethod();
        const auto isAccountedFor = [this](AdapterPart part) {
            return m_used.contains(part) ||
                   std::ranges::contains(std::array{AdapterPart::Alpha, AdapterPart::UpBias, AdapterPart::Magnitude,
                                                    AdapterPart::DiffBias},
                                         part);
        };
        if (!matrix || !std::ranges::all_of(std::views::keys(m_layer.parts), isAccountedFor))
            return std::nullopt;
        return Delta{*matrix, m_rank};
    }

private:
    Matrix byMethod()
    {
        using enum AdapterPart;
        if (m_layer.find(Diff))
            return whole(Diff);
        if (m_layer.find(Down)) {
            const Matrix up = take(Up);
            return m_layer.find(Mid) && up ? tucker(Mid, transposed(*up), take(Down)) : product(up, take(Down));
        }
        if (m_layer.find(HadaDown1)) {
            const Matrix second = factored(HadaCore2, HadaUp2, HadaDown2);
            const Matrix first = factored(HadaCore1, HadaUp1, HadaDown1);
            return first && second && first->shape == second->shape
                       ? Matrix(computed(HadamardProduct{{*first, *second}}))
                       : std::nullopt;
        }
        const Matrix first = m_layer.find(Kron1) ? whole(Kron1) : product(take(KronUp1), take(KronDown1));
        const Matrix second = m_layer.find(Kron2) ? whole(Kron2) : factored(KronCore2, KronUp2, KronDown2);
        return first && second ? Matrix(computed(KroneckerProduct{{*first, *second}})) : std::nullopt;
    }

    Matrix take(AdapterPart part)
    {
        m_used.insert(part);
        return m_layer.find(part) ? Matrix(asMatrix(*m_layer.find(part))) : std::nullopt;
    }

    Matrix whole(AdapterPart part) { return m_isTransposed ? take(part).transform(transposed) : take(part); }

    Matrix factored(AdapterPart core, AdapterPart up, AdapterPart down)
    {
        return m_layer.find(core) ? tucker(core, take(up), take(down)) : product(take(up), take(down));
    }

    Matrix product(const Matrix& up, const Matrix& down)
    {
        if (!up || !down || up->shape[1] != down->shape[0])
            return std::nullopt;
        m_rank = down->shape[0];
        return computed(m_isTransposed ? MatrixProduct{{transposed(*down), transposed(*up)}}
                                       : MatrixProduct{{*up, *down}});
    }

    /// A convolution's: the sum over i and j of core[i, j, ...] * outputs[i, p] * inputs[j, q].
    Matrix tucker(AdapterPart part, const Matrix& outputs, const Matrix& inputs)
    {
        constexpr std::uint64_t largestKernel = 1024;
        const Matrix core = take(part);
        if (!core || !outputs || !inputs || m_isTransposed || core->shape[1] % inputs->shape[0] != 0 ||
            core->shape[1] / inputs->shape[0] > largestKernel)
            return std::nullopt;
        const std::uint64_t kernel = core->shape[1] / inputs->shape[0];
        Constant identity{std::vector<float>(kernel * kernel), {kernel, kernel}};
        for (std::uint64_t at = 0; at < kernel; ++at)
            identity.values[at * (kernel + 1)] = 1;
        const Tensor spread = computed(KroneckerProduct{{*inputs, computed(std::move(identity))}});
        return product(transposed(*outputs), computed(MatrixProduct{{*core, spread}}));
    }

    const AdapterLayer& m_layer;
    bool m_isTransposed;
    std::set<AdapterPart> m_used;
    std::uint64_t m_rank = 0;
};

} // namespace

std::optional<Delta> deltaOf(const AdapterLayer& layer, bool isTransposed)
{
    return DeltaBuilder(layer, isTransposed).build();
}

bool isPlainLora(const AdapterLayer& layer)
{
    const Tensor* up = layer.find(AdapterPart::Up);
    const Tensor* down = layer.find(AdapterPart::Down);
    return up && down && up->shape.size() > 1 && down->shape.size() > 1 && up->shape[1] == columnsOf(*up) &&
           up->shape[1] == rowsOf(*down) && layer.parts.size() == 2 + layer.parts.count(AdapterPart::Alpha);
}

} // namespace tare
