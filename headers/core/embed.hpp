#pragma once

#ifdef __APPLE__
#define HEATMATE_CONSTANTS "__TEXT,__const"
#else
#define HEATMATE_CONSTANTS ".rodata"
#endif

/// Has the assembler put a file into the program, under the name `symbol`. The path is from the
/// project's root, where the compiler runs. A zero follows it, so that a text is a C string.
#define HEATMATE_EMBED(symbol, path)                                                               \
    asm(".pushsection " HEATMATE_CONSTANTS "\n"                                                    \
        ".balign 64\n"                                                                             \
        ".globl " symbol "\n" symbol ":\n"                                                         \
        ".incbin \"" path "\"\n.byte 0\n"                                                          \
        ".balign 64\n"                                                                             \
        ".popsection\n")
