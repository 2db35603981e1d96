#include "formats/json.h"

#include "base/pastlimit.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>
#include <utility>

namespace tare {
namespace {

using Json = nlohmann::json;

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(Tree& tree) : m_tree(tree) {}

    Node* root = nullptr;
    std::size_t errorPosition = 0;

    bool null() override { return add(None{}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override
    {
        return std::in_range<std::int64_t>(number) ? add(static_cast<std::int64_t>(number))
                                                   : add(static_cast<double>(number));
    }
    bool number_float(number_float_t number, const string_t& /*text*/) override { return add(number); }
    bool string(string_t& text) override { return add(String{String::Kind::Text, std::move(text), nullptr}); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Dict{}); }
    bool start_array(std::size_t /*size*/) override { return open(Sequence{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& text) override
    {
        m_key = m_tree.addText(std::move(text));
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override
    {
        errorPosition = position;
        return false;
    }

private:
    Node* attach(Node::Value value)
    {
        Node* node = m_tree.add(std::move(value));
        m_tree.charge(sizeof(Pairs::value_type));
        if (m_open.empty())
            root = node;
        else if (auto* dict = m_open.back()->as<Dict>())
            dict->items.emplace_back(m_key, node);
        else
            m_open.back()->as<Sequence>()->items.push_back(node);
        return node;
    }

    bool add(Node::Value value) { return attach(std::move(value)) != nullptr; }

    bool open(Node::Value value)
    {
        m_open.push_back(attach(std::move(value)));
        if (m_open.size() > limits::nesting)
            throw nestedTooDeeply();
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    Tree& m_tree;
    std::vector<Node*> m_open;
    Node* m_key = nullptr;
};

} // namespace

std::expected<Node*, std::size_t> readJson(std::string_view text, Tree& tree)
{
    if (text.contains('\0')) // the parser would take it for the end
        return std::unexpected(text.find('\0') + 1);
    TreeBuilder builder(tree);
    if (!Json::sax_parse(text, &builder))
        return std::unexpected(builder.errorPosition);
    return builder.root;
}

std::string jsonString(std::string_view text)
{
    const auto isPlain = [](char c) { return static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, isPlain))
        return Json(text).dump();
    std::string quoted(text.size() + 2, '"');
    text.copy(quoted.data() + 1, text.size());
    return quoted;
}

} // namespace tare
