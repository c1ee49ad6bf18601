#include "app/commands/global_commands.hpp"
#include "app/library/library_browser.hpp"
#include "app/menu/menu.hpp"
#include "app/play/commands.hpp"
#include "app/practice/practice.hpp"
#include "app/progress/insights_screen.hpp"
#include "app/session.hpp"
#include "app/setup/position_editor.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"
#include "uci/options.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace heatmate::cli {

namespace {

std::string document(const std::string& name) {
    return contents_of(project_path(name));
}

TEST_CASE("The manuals and the completions are those of the tables; make docs renews them") {
    CHECK(document("docs/reference.md") == invoke_program({"reference", "markdown"}).out);
    CHECK(document("docs/heatmate.6") == invoke_program({"reference", "man"}).out);
    for (const std::string shell : {"bash", "zsh", "fish"})
        CHECK(document("docs/completions/heatmate." + shell) ==
              invoke_program({"reference", shell}).out);
}

TEST_CASE("The docs name every command, flag, setting and UCI option") {
    const std::string reference = document("docs/reference.md");
    for (const Commands& commands :
         {app::play_commands().commands(), app::study_commands().commands(),
          app::position_editor_commands().commands(), app::practice_commands().commands(),
          app::global_commands().commands(), app::MainMenu::command_table().commands(),
          app::LibraryBrowser::command_table().commands(),
          app::InsightsScreen::command_table().commands()})
        for (const CommandSpec& command : commands)
            CHECK_THAT(reference, has("`" + command.full_name()));
    for (const cli::Subcommand& subcommand : cli::subcommand_table())
        for (const cli::CommandLineFlag& flag : subcommand.flags)
            CHECK_THAT(reference, has(std::string(flag.name)));
    for (const SettingField& field : setting_fields())
        CHECK_THAT(document("docs/files.md"), has("`" + std::string(field.key) + "`"));
    for (const uci::UciOption& option : uci::option_table())
        CHECK_THAT(document("docs/uci.md"), has("`" + std::string(option.name) + "`"));
}

/// An example is "$ [echo INPUT |] heatmate WORDS", and under it lines that the output must have.
TEST_CASE("The README's examples print what it shows") {
    int examples = 0;
    std::optional<ProgramRun> run;
    for (const std::string& line : split(document("README.md"), '\n')) {
        if (line.starts_with("$ ")) {
            const std::size_t quote = line.find('\'');
            const std::string input = quote == std::string::npos
                                          ? ""
                                          : line.substr(quote + 1, line.rfind('\'') - quote - 1);
            run =
                invoke_program(split_words(line.substr(line.find("heatmate ") + 9)), input + "\n");
            CHECK(run->status == 0);
            ++examples;
        } else if (line.starts_with("```")) {
            run.reset();
        } else if (run && line != "...") {
            CHECK_THAT(run->out, has(line));
        }
    }
    CHECK(examples >= 3);
}

} // namespace

} // namespace heatmate::cli
