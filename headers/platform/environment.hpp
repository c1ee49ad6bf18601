#pragma once

#include "platform/files.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::platform {

/// The folders in which programs keep a user's files. A path is empty if the environment gives
/// none.
struct UserFolders {
    std::filesystem::path home;
    std::filesystem::path data;
    std::filesystem::path settings;
    std::filesystem::path cache;
};

/// The environment variables and standard streams that the program was started with, as plain
/// data that a test can make up.
struct Environment {
    std::map<std::string, std::string, std::less<>> variables;
    bool input_is_terminal = false;
    bool output_is_terminal = false;
    bool errors_are_terminal = false;
    /// The files that the standard streams are redirected to; empty for a stream that is not a
    /// regular file.
    std::optional<FileId> input_file{};
    std::optional<FileId> output_file{};
    std::optional<FileId> errors_file{};

    /// On Windows, the console's abilities are told in the variables that a Unix terminal sets, and
    /// `HOME` is the user's profile.
    static Environment of_this_process();

    /// The folders of the XDG variables; else Windows's `APPDATA` and `LOCALAPPDATA`; else those
    /// under `HOME`.
    UserFolders user_folders() const;

    /// The value of an environment variable; empty if it is not set.
    std::string value_of(std::string_view name) const;

    /// Whether the output is a terminal that understands escape sequences.
    bool has_capable_terminal() const;

    bool locale_is_utf8() const;
};

/// The names of the variables that the program reads on every system.
inline constexpr std::array known_variables{"HOME",
                                            "XDG_DATA_HOME",
                                            "XDG_CONFIG_HOME",
                                            "XDG_CACHE_HOME",
                                            "TERM",
                                            "COLORTERM",
                                            "TMUX",
                                            "NO_COLOR",
                                            "LC_ALL",
                                            "LC_CTYPE",
                                            "LANG",
                                            "HEATMATE_LICHESS_URL",
                                            "HEATMATE_CHESSCOM_URL"};

/// For its lifetime, the standard streams pass bytes unchanged, and a terminal takes them as UTF-8
/// with escape sequences.
class StandardStreams {
public:
    StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    ~StandardStreams();

private:
    struct Modes;
    std::unique_ptr<Modes> original_;
};

/// The program's arguments in UTF-8, given those of `main`.
std::vector<std::string> program_arguments(int count, char** words);

} // namespace heatmate::platform
