#pragma once

#ifdef __APPLE__
#define HEATMATE_CONSTANTS "__TEXT,__const"
#else
#define HEATMATE_CONSTANTS ".rodata"
#endif

/// Embeds a file in the executable under the name `symbol`, using the assembler's `.incbin`. The
/// path is relative to the project's root, where the compiler runs. A zero byte follows the data,
/// so that an embedded text is a C string.
#define HEATMATE_EMBED(symbol, path)                                                               \
    asm(".pushsection " HEATMATE_CONSTANTS "\n"                                                    \
        ".balign 64\n"                                                                             \
        ".globl " symbol "\n" symbol ":\n"                                                         \
        ".incbin \"" path "\"\n.byte 0\n"                                                          \
        ".balign 64\n"                                                                             \
        ".popsection\n")
