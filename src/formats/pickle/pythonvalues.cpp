#include "formats/pickle/pythonvalues.h"

#include "base/strings.h"
#include "formats/torch/filters.h"
#include "formats/torch/rebuild.h"

#include <algorithm>

namespace tare {
namespace {

std::optional<DType> numpyType(std::string_view code)
{
    using enum DType;
    constexpr auto codes = std::to_array<std::pair<std::string_view, DType>>({
        {"b1", Bool},
        {"i1", Int8},
        {"i2", Int16},
        {"i4", Int32},
        {"i8", Int64},
        {"u1", UInt8},
        {"u2", UInt16},
        {"u4", UInt32},
        {"u8", UInt64},
        {"f2", Float16},
        {"f4", Float32},
        {"f8", Float64},
        {"c8", Complex64},
        {"c16", Complex128},
    });
    for (const auto& [candidate, dtype] : codes) {
        if (candidate == code)
            return dtype;
    }
    return std::nullopt;
}

std::optional<Tensor> arrayFrom(const Node* data, const Node* type, const Node* shapeNode, bool columnMajor)
{
    if (!data || !data->as<String>() || calleeName(type) != "numpy.dtype")
        return std::nullopt;
    const Object& typeCall = *type->as<Object>();
    const auto dtype = numpyType(textOf(itemAt(typeCall.arguments, 0)).value_or(""));
    if (!dtype)
        return std::nullopt;
    SourcePtr source = data->as<String>()->source();
    if (textOf(itemAt(typeCall.state, 1)) == ">")
        source = byteSwapped(source, *dtype);

    const Shape shape = shapeFrom(shapeNode);
    Shape strides = rowMajorStrides(columnMajor ? Shape(shape.rbegin(), shape.rend()) : shape);
    if (columnMajor)
        std::ranges::reverse(strides);
    return stridedTensor(source, *dtype, 0, shape, strides);
}

/// Protocol 5 describes an array that is contiguous in some other order of axes by its shape in that order.
Tensor transposedBack(Tensor stored, const Shape& axisOrder)
{
    Shape sorted = axisOrder;
    std::ranges::sort(sorted);
    if (sorted.size() != stored.shape.size() || std::ranges::adjacent_find(sorted) != sorted.end() ||
        (!sorted.empty() && sorted.back() >= sorted.size()))
        throw malformedTensor();
    const Shape shape = stored.shape;
    const Shape strides = stored.strides;
    for (std::size_t dim = 0; dim < axisOrder.size(); ++dim) {
        stored.shape[dim] = shape[axisOrder[dim]];
        stored.strides[dim] = strides[axisOrder[dim]];
    }
    return stored;
}

} // namespace

void BuiltinRebuilder::rebuild(Node& node, const Object& object)
{
    const std::string callee = globalName(object.callee);
    const auto arguments = itemsOf(object.arguments);
    const auto* string = arguments.empty() ? nullptr : arguments[0]->as<String>();
    const bool spellsBytes = string && string->kind == String::Kind::Text && arguments.size() == 2 &&
                             isOneOf(textOf(arguments[1]).value_or(""), {"latin1", "latin-1"});

    if (callee == "collections.OrderedDict") {
        if (auto dict = orderedDict(object))
            node.value = std::move(*dict);
    } else if (callee == "_codecs.encode" && spellsBytes) {
        node.value = decodedBytes(*arguments[0]);
    } else if (isOneOf(callee, {"__builtin__.bytes", "builtins.bytes"}) && arguments.empty()) {
        node.value = String{String::Kind::Bytes, {}, nullptr};
    }
}

std::optional<Dict> BuiltinRebuilder::orderedDict(const Object& object)
{
    Dict dict{{}, true, object.state};
    // Python 2 passes the entries to the constructor.
    const auto pairs = itemsOf(itemAt(object.arguments, 0));
    if (itemAt(object.arguments, 0) && !itemAt(object.arguments, 0)->as<Sequence>())
        return std::nullopt;
    m_tree.charge(pairs.size() * sizeof(Pairs::value_type));
    for (const Node* pair : pairs) {
        if (itemsOf(pair).size() != 2)
            return std::nullopt;
        dict.items.emplace_back(itemAt(pair, 0), itemAt(pair, 1));
    }
    dict.items.insert(dict.items.end(), object.items().begin(), object.items().end());
    return dict;
}

String BuiltinRebuilder::decodedBytes(const Node& text)
{
    const String& string = *text.as<String>();
    if (string.stored) {
        SourcePtr& decoded = m_decoded[&text];
        if (!decoded)
            decoded = latin1Decoded(string.stored);
        return {String::Kind::Bytes, {}, decoded};
    }
    m_tree.charge(string.data.size());
    return {String::Kind::Bytes, latin1Decoded(string.source())->peek(0, string.data.size()), nullptr};
}

std::optional<Tensor> numpyScalar(const Node& node)
{
    if (!isOneOf(calleeName(&node), {"numpy.core.multiarray.scalar", "numpy._core.multiarray.scalar"}))
        return std::nullopt;
    const Node* arguments = node.as<Object>()->arguments;
    const Node noDimensions{Sequence{Sequence::Kind::Tuple, {}}, nullptr};
    return arrayFrom(itemAt(arguments, 1), itemAt(arguments, 0), &noDimensions, false);
}

std::optional<Tensor> numpyArray(const Object& object)
{
    const std::string callee = globalName(object.callee);
    if (isOneOf(callee, {"numpy.core.multiarray._reconstruct", "numpy._core.multiarray._reconstruct"})) {
        const auto state = itemsOf(object.state);
        if (state.size() != 4 && state.size() != 5)
            return std::nullopt;
        const auto parts = state.last(4);
        const bool columnMajor = parts[2]->as<bool>() ? *parts[2]->as<bool>() : integerOf(parts[2]).value_or(0) != 0;
        return arrayFrom(parts[3], parts[1], parts[0], columnMajor);
    }
    if (!isOneOf(callee, {"numpy.core.numeric._frombuffer", "numpy._core.numeric._frombuffer"}))
        return std::nullopt;
    const Node* arguments = object.arguments;
    const auto order = textOf(itemAt(arguments, 3));
    auto array = arrayFrom(itemAt(arguments, 0), itemAt(arguments, 1), itemAt(arguments, 2), order == "F");
    if (array && order == "K")
        return transposedBack(*array, shapeFrom(itemAt(arguments, 4)));
    return array;
}

} // namespace tare
