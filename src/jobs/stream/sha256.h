#pragma once

#include <memory>
#include <span>
#include <string>

struct evp_md_ctx_st;

namespace tare {

class Sha256 {
public:
    Sha256();
    void add(std::span<const char> bytes);
    /// In lower-case hex. Call it once.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

} // namespace tare
