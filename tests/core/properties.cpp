// Properties of the parts whose rules are easier to state than their cases are to list. CTest fixes the seed.

#include "base/globs.h"
#include "checkpoint/gather.h"
#include "choice/renamer.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/pickle/picklereader.h"
#include "formats/pickle/picklewriter.h"
#include "formats/torch/rebuild.h"
#include "formats/zip/inflate.h"
#include "plan/convert/convert.h"

#include <rapidcheck.h>
#include <zlib.h>

#include <algorithm>

#ifndef _WIN32
#include <fnmatch.h>
#endif

namespace {

using namespace tare;

constexpr std::uint64_t storageElements = 400'000;

std::uint64_t below(std::uint64_t end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::uint64_t>(0, end));
}

/// Each int32 element holds its own position.
SourcePtr countingStorage()
{
    static const SourcePtr storage = [] {
        std::string bytes;
        for (std::uint64_t at = 0; at < storageElements; ++at)
            appendLittleEndian(bytes, at, 4);
        return memorySource(bytes);
    }();
    return storage;
}

Tensor randomView()
{
    Shape shape(below(5));
    Shape strides(shape.size());
    std::ranges::generate(shape, [] { return 1 + below(6); });
    std::ranges::generate(strides, [] { return *rc::gen::element<std::uint64_t>(0, 1, 1, 2, 3, 6, 36, 1100, 19000); });
    return stridedTensor(countingStorage(), DType::Int32, below(40), shape, strides);
}

/// The definition of a view: where each of its elements lies, in row-major order.
std::vector<std::uint64_t> positionsOf(const Shape& shape, const Shape& strides, std::uint64_t offset)
{
    std::vector<std::uint64_t> positions(elementsOf(shape), offset);
    for (std::uint64_t element = 0; element < positions.size(); ++element) {
        std::uint64_t rest = element;
        for (std::size_t dim = shape.size(); dim-- > 0; rest /= shape[dim])
            positions[element] += rest % shape[dim] * strides[dim];
    }
    return positions;
}

std::vector<std::uint64_t> valuesOf(const Tensor& tensor, std::uint64_t first, std::uint64_t count)
{
    std::string bytes(4 * count, '\0');
    readElements(tensor, first, bytes);
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t at = 0; at < count; ++at)
        values[at] = littleEndian(bytes.substr(4 * at, 4));
    return values;
}

void anyRangeOfAViewReadsByItsDefinition()
{
    const Tensor view = randomView();
    const std::uint64_t first = below(view.elements());
    const std::uint64_t count = 1 + below(view.elements() - first);
    const auto positions = positionsOf(view.shape, view.strides, view.offset);
    RC_ASSERT(std::ranges::equal(valuesOf(view, first, count), std::span(positions).subspan(first, count)));
}

void aPlanWritesEveryShownElementAndNoOther()
{
    Checkpoint checkpoint{.format = &torchZipFormat};
    Dict dict;
    for (std::uint64_t left = 1 + below(6); left > 0; --left)
        dict.items.emplace_back(checkpoint.tree.addText("w." + std::to_string(left)),
                                checkpoint.tree.addTensor(randomView()));
    checkpoint.root = checkpoint.tree.add(dict);
    markTensorHolders(checkpoint.tree, *checkpoint.root);
    checkpoint.tensors = listTensors(*checkpoint.root);

    Facts facts;
    const Plan plan =
        planConversion({checkpoint}, {.format = *rc::gen::element(&safetensorsFormat, &torchZipFormat)}, {}, facts);
    const Output& output = plan.outputs.front();
    std::set<std::uint64_t> shown;
    std::set<std::uint64_t> written;
    for (const TensorEntry& entry : checkpoint.tensors) {
        const Draft::Placement& placement = output.draft.placements.at(lookUp(output.draft.root(), entry.path));
        const Tensor& source = output.transfers.at(placement.segment).source;
        const auto segment = valuesOf(source, 0, source.elements());
        auto actual = positionsOf(entry.tensor().shape, placement.strides, placement.offset);
        for (std::uint64_t& position : actual)
            position = segment.at(position);
        RC_ASSERT(actual == positionsOf(entry.tensor().shape, entry.tensor().strides, entry.tensor().offset));
        shown.insert(actual.begin(), actual.end());
        written.insert(segment.begin(), segment.end());
    }
    RC_ASSERT(written == shown);
    RC_ASSERT(plan.ledger.rows.size() == checkpoint.tensors.size());
}

void readAtRandom(const Source& source, const std::string& expected, const ReadContext& context)
{
    for (std::uint64_t left = 1 + below(12); left > 0; --left) {
        const std::uint64_t offset = below(expected.size());
        std::string bytes(1 + below(expected.size() - offset), '\0');
        source.read(offset, bytes, context);
        RC_ASSERT(bytes == expected.substr(offset, bytes.size()));
    }
}

void theAuditFindsAFlippedBitWhateverIsRead()
{
    std::string bytes = countingStorage()->peek(0, 1 + below(3000));
    const auto crc = static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    const bool isDamaged = *rc::gen::arbitrary<bool>();
    if (isDamaged)
        bytes[below(bytes.size())] ^= '\x10';
    const SourcePtr source = withRecordedCrc(memorySource(bytes), {crc, "file", "entry"});
    bool wasFound = false;
    try {
        CrcAudit audit;
        readAtRandom(*source, bytes, CrcAudit::Reader(audit, "tensor"));
        audit.finish();
    } catch (const Error& error) {
        wasFound = error.code == Error::Code::Damaged;
    }
    RC_ASSERT(wasFound == isDamaged);
}

void aDeflatedEntryReadsInAnyOrder()
{
    const std::string bytes = countingStorage()->peek(0, 1 + below(300'000));
    const auto plainSize = static_cast<std::uint32_t>(bytes.size());
    uLongf size = compressBound(plainSize);
    std::string packed(size, '\0');
    RC_ASSERT(compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                        plainSize, 1) == Z_OK);
    // Without zlib's two bytes in front and four behind, it is what a zip holds.
    readAtRandom(*inflated(memorySource(packed.substr(2, size - 6)), bytes.size()), bytes, {});
}

/// Nodes that refer to earlier ones, and lists and objects that are then given later ones: sharing and cycles.
Node* randomGraph(Tree& tree)
{
    const auto any = [&tree] { return &tree[below(tree.size())]; };
    const auto tuple = [&] { return tree.add(Sequence{Sequence::Kind::Tuple, {any(), any()}}); };
    Node* global = tree.add(Global{"some.module", "Class"});
    for (std::uint64_t left = below(30); left > 0; --left) {
        switch (below(6)) {
        case 0: tree.add(*rc::gen::arbitrary<std::int64_t>()); break;
        case 1: tree.add(String{String::Kind::Bytes, *rc::gen::arbitrary<std::string>(), nullptr}); break;
        case 2: tree.add(Sequence{Sequence::Kind::List, {any()}}); break;
        case 3: tuple(); break;
        case 4: tree.add(Dict{{{tree.addText("key"), any()}}, *rc::gen::arbitrary<bool>()}); break;
        default:
            tree.add(Object{
                .callee = global, .arguments = tuple(), .extras = std::make_shared<Object::Extras>(Object::Made::New)});
            break;
        }
    }
    Sequence all;
    for (std::size_t id = 0; id < tree.size(); ++id) {
        if (auto* list = tree[id].as<Sequence>(); list && list->kind == Sequence::Kind::List)
            list->items.push_back(any());
        else if (auto* object = tree[id].as<Object>())
            object->state = any();
        all.items.push_back(any());
    }
    return tree.add(all);
}

void assertSameGraph(const Node& a, const Node& b, std::map<const Node*, const Node*>& twins)
{
    RC_ASSERT(a.value.index() == b.value.index() && integerOf(&a) == integerOf(&b) && globalName(&a) == globalName(&b));
    if (const auto* string = a.as<String>())
        RC_ASSERT(string->data == b.as<String>()->data);
    const std::vector<Child> ours = childrenOf(a);
    const std::vector<Child> theirs = childrenOf(b);
    RC_ASSERT(ours.size() == theirs.size());
    if (ours.empty())
        return;
    const auto [twin, isNew] = twins.emplace(&a, &b);
    RC_ASSERT(twin->second == &b); // what was shared is shared
    for (std::size_t at = 0; isNew && at < ours.size(); ++at) {
        RC_ASSERT(ours[at].name() == theirs[at].name());
        assertSameGraph(*ours[at].node, *theirs[at].node, twins);
    }
}

void aPickledGraphKeepsItsSharingAndCycles()
{
    Draft draft;
    draft.content = Draft::Values{randomGraph(*draft.tree)};
    Cursor cursor(memorySource(writePickle(draft)));
    Checkpoint checkpoint;
    const Pickle pickle = readPickle(cursor, checkpoint);
    rebuildValues(pickle, {}, checkpoint);
    std::map<const Node*, const Node*> twins;
    assertSameGraph(*draft.root(), *pickle.root, twins);
    RC_ASSERT(cursor.remaining() == 0U);
}

#ifndef _WIN32
void globsMatchAsTheSystemsDo()
{
    const auto wordOf = [](const std::vector<std::string>& parts) {
        std::string word;
        for (std::uint64_t left = below(6); left > 0; --left)
            word += *rc::gen::elementOf(parts);
        return word;
    };
    const std::string pattern = wordOf({"a", ".", "*", "*", "?", "[a-b]", "[!a]"});
    const std::string name = wordOf({"a", "a", "b", "."});
    RC_ASSERT(matchesGlob(pattern, name) == (fnmatch(pattern.c_str(), name.c_str(), 0) == 0));
}
#endif

} // namespace

int main()
{
    const std::array results{
        rc::check("any range of a view reads by its definition", anyRangeOfAViewReadsByItsDefinition),
        rc::check("a plan writes every shown element and no other", aPlanWritesEveryShownElementAndNoOther),
        rc::check("the audit finds a flipped bit whatever is read", theAuditFindsAFlippedBitWhateverIsRead),
        rc::check("a deflated entry reads in any order", aDeflatedEntryReadsInAnyOrder),
        rc::check("a pickled graph keeps its sharing and cycles", aPickledGraphKeepsItsSharingAndCycles),
#ifndef _WIN32
        rc::check("globs match as the system's do", globsMatchAsTheSystemsDo),
#endif
    };
    return std::ranges::contains(results, false) ? 1 : 0;
}
