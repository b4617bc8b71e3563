// Tells the judge where a C++ solution crashed, as addresses that addr2line turns into lines.

#pragma once

#include <cstdio>

#if defined(__linux__) && __has_include(<execinfo.h>)
#include <execinfo.h>

#include <csignal>
#include <cstdint>
#include <initializer_list>

extern char __executable_start;  // NOLINT(bugprone-reserved-identifier): the linker's own name

namespace kata {

inline void report_crashes_to(std::FILE* answers) {
    static std::FILE* file = answers;
    // After endless recursion, the handler needs a stack of its own.
    static char spare[1 << 18];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);

    // The first call allocates, which a handler had better not.
    static void* frames[32];
    backtrace(frames, 1);

    struct sigaction action {};
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    action.sa_handler = [](int signal) {
#ifdef __PIE__
        const auto base = reinterpret_cast<std::uintptr_t>(&__executable_start);
#else
        const std::uintptr_t base = 0;
#endif
        std::fputs("frames", file);
        for (int i = 0, count = backtrace(frames, 32); i < count; i++) {
            // A return address lies just past its call.
            std::fprintf(file, "\t%zx", reinterpret_cast<std::uintptr_t>(frames[i]) - base - 1);
        }
        std::fputs("\n", file);
        std::fflush(nullptr);
        std::raise(signal);
    };
    for (int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL}) sigaction(signal, &action, nullptr);
}

}  // namespace kata

#else

namespace kata {
inline void report_crashes_to(std::FILE*) {}
}  // namespace kata

#endif
