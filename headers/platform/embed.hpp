#pragma once

// The assembler's words for entering the section of constants, and for leaving it.
#if defined(_WIN32)
#define HEATMATE_ENTER_CONSTANTS ".section .rdata,\"dr\"\n"
#define HEATMATE_LEAVE_CONSTANTS ".text\n"
#elif defined(__APPLE__)
#define HEATMATE_ENTER_CONSTANTS ".pushsection __TEXT,__const\n"
#define HEATMATE_LEAVE_CONSTANTS ".popsection\n"
#else
#define HEATMATE_ENTER_CONSTANTS ".pushsection .rodata\n"
#define HEATMATE_LEAVE_CONSTANTS ".popsection\n"
#endif

/// Embeds a file in the executable under the name `symbol`, using the assembler's `.incbin`. The
/// path is relative to the project's root, where the compiler runs. A zero byte follows the data,
/// so that an embedded text is a C string.
#define HEATMATE_EMBED(symbol, path)                                                               \
    asm(HEATMATE_ENTER_CONSTANTS ".balign 64\n"                                                    \
                                 ".globl " symbol "\n" symbol ":\n"                                \
                                 ".incbin \"" path "\"\n.byte 0\n"                                 \
                                 ".balign 64\n" HEATMATE_LEAVE_CONSTANTS)
