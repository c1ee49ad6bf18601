#include "support/mock_engine.hpp"

#include "core/text.hpp"
#include "platform/environment.hpp"
#include "support/files.hpp"
#include "support/mock_sites.hpp"

#include <iostream>
#include <thread>

namespace heatmate {

namespace {

int act_as_engine(const std::string& name, const std::string& behaviour,
                  const std::string& argument) {
    while (behaviour == "wait-for" && !std::filesystem::exists(argument))
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    // The standard library's call is used, so that nothing but the test's subject ends the process.
    if (behaviour == "start")
        std::thread([line = '"' + join(stand_in_words({"heartbeat", argument}), "\" \"") + '"'] {
            // The first word makes the quotes mean the same to the shells of all systems.
            return std::system(
                ("cd . && " + line).c_str()); // NOLINT(concurrency-mt-unsafe, cert-env33-c)
        }).detach();
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        const std::string_view command = split_first_word(line).first;
        if (command == "uci")
            std::cout
                << "id name " << name
                << "\noption name Elo type spin default 1350 min 1350 max 2850\noption name Own "
                   "Book type check default true\n"
                   "option name Style type combo default Solid var Solid var Very Risky\nuciok\r\n";
        else if (command == "isready")
            std::cout << "readyok\n";
        else if ((command == "quit" && behaviour != "start") ||
                 (command == "go" && behaviour == "exit"))
            break;

        else if (command == "go" && behaviour != "hang")
            std::cout << "bestmove " << (behaviour == "play" ? argument : "e2e4") << '\n';
    }
    return 0;
}

void print_reply(std::string text, const std::map<std::string, std::string>& options) {
    for (const auto& [name, value] : options)
        text = replace_all(text, "$" + name, value);
    for (const std::string& line : split(text, '\n')) {
        const std::size_t end = line.starts_with('[') ? line.find(']') + 1 : 0;
        if (const auto sides = split(line.substr(0, end), '=');
            end == 0 || sides[0] + "]" == "[" + sides[1])
            std::cout << line.substr(end) << '\n';
    }
}

int follow_script(const std::filesystem::path& folder) {
    std::map<std::string, std::string> endings{
        {"uci", "uciok\n"}, {"isready", "readyok\n"}, {"go", "bestmove e2e4\n"}};
    std::map<std::string, std::string> options;
    for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
        const std::vector<std::string> words = split_words(line + " -");
        if (words[0] == "setoption")
            options[words.at(2)] = words.at(4);
        if (std::filesystem::exists(folder / words[0]))
            print_reply(contents_of(folder / words[0]), options);
        std::cout << endings[words[0]];
    }
    return 0;
}

} // namespace

std::string scripted_engine(const std::filesystem::path& folder,
                            const std::map<std::string, std::string>& replies) {
    for (const auto& [command, text] : replies)
        write_file(folder / command, text);
    return "'" + join(stand_in_words({"script", folder.string()}), "' '") + "'";
}

std::vector<std::string> stand_in_words(std::vector<std::string> role) {
    const char* program = std::getenv("HEATMATE_TESTS"); // NOLINT(concurrency-mt-unsafe)
    if (program == nullptr)
        throw std::runtime_error("this test needs HEATMATE_TESTS, which make test sets");
    role.insert(role.begin(), {program, "--stand-in"});
    return role;
}

std::string mock_engine(const std::string& name, const std::string& behaviour,
                        const std::string& argument) {
    return "'" +
           join(stand_in_words({"engine", name, behaviour, argument.empty() ? "-" : argument}),
                "' '") +
           "'";
}

int run_stand_in(std::span<const std::string> role) {
    const platform::StandardStreams streams;
    if (role[0] == "engine")
        return act_as_engine(role[1], role[2], role[3]);
    if (role[0] == "script")
        return follow_script(role[1]);
    if (role[0] == "sites")
        return serve_mock_sites(std::stoi(role[1]));
    if (role[0] == "touch")
        return platform::append_to_file(role[1], "").value();
    while (role[0] == "heartbeat" && !platform::append_to_file(role[1], "."))
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    // Any other role prints its arguments, a line each.
    for (const std::string& word : role.subspan(1))
        std::cout << word << '\n';
    return static_cast<int>(role.size());
}

} // namespace heatmate
