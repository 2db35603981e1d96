#include "jobs/stream/sha256.h"

#include "base/strings.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <stdexcept>

namespace tare {
namespace {

void check(int result)
{
    if (result != 1)
        throw std::runtime_error("OpenSSL cannot compute SHA-256");
}

} // namespace

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    // A configuration file can name libraries to load, and its place is that of the machine that built OpenSSL.
    check(OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr));
    check(m_context ? EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr) : 0);
}

void Sha256::add(std::span<const char> bytes)
{
    check(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()));
}

std::string Sha256::finish()
{
    std::string digest(32, '\0');
    check(EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr));
    return toHex(digest);
}

} // namespace tare
