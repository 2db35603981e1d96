#pragma once

// A loop that touches every value gets a wider version where the system can pick one at load time.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define TARE_VECTORIZED [[gnu::target_clones("avx2", "default")]]
#else
#define TARE_VECTORIZED
#endif
