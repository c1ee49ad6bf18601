#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

// The tests' own program can stand in for other programs, so that the tests need no shell.
namespace heatmate {

/// The words that start the tests' program as the stand-in that `role` names, with its arguments.
std::vector<std::string> stand_in_words(std::vector<std::string> role);

/// The command of a UCI engine with a name, which answers `go` in one of these ways: "exit",
/// "hang", "play MOVE", "wait-for FILE" (before it greets; it then plays e2e4), or "start FILE" (a
/// process that keeps adding to the file).
std::string mock_engine(const std::string& name, const std::string& behaviour,
                        const std::string& argument = "");

/// The command of a UCI engine that prints a given text for each command, and then what the
/// protocol requires. `$Name` in a text stands for an option's value. A line that begins with
/// `[A=B]` is printed only if A is B. The texts are kept in `folder`.
std::string scripted_engine(const std::filesystem::path& folder,
                            const std::map<std::string, std::string>& replies);

/// Acts as the stand-in that a command line asks for, and returns the exit status.
int run_stand_in(std::span<const std::string> role);

} // namespace heatmate
