
#include "cli/program.hpp"
#include "core/enum_array.hpp"
#include "platform/console.hpp"
#include "platform/environment.hpp"
#include "platform/file_descriptor.hpp"
#include "platform/line_reader.hpp"

#include <iostream>
#include <string>
#include <vector>

int main(int count, char** words) {
    using namespace heatmate;
    const platform::StandardStreams streams;
    platform::LineReader input(platform::FileDescriptor::standard_input());
    platform::Console console{input, std::cout, std::cerr,
                              platform::Environment::of_this_process()};
    return index_of(cli::run_program(platform::program_arguments(count, words), console));
}
