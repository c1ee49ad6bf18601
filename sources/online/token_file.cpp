#include "online/token_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"
#include "storage/user_file.hpp"

#include <algorithm>

namespace heatmate::online {

namespace {

std::filesystem::path token_path(const DataPaths& folders) {
    return folders.settings_file.empty() ? ""
                                         : folders.settings_file.parent_path() / "lichess-token";
}

} // namespace

Expected<Token> parse_token(std::string_view text) {
    constexpr std::size_t longest = 512;
    text = without_blanks(text);
    if (text.empty() || text.size() > longest || !std::ranges::all_of(text, [](char letter) {
            return is_plain_name({&letter, 1});
        }))
        return Error{"that is no token: one has only letters, digits and _, and begins with lip_"};
    return Token{std::string(text)};
}

Token stored_token(const DataPaths& folders) {
    const auto bytes = platform::id_of_file(token_path(folders))
                           ? platform::map_file(token_path(folders))
                           : nullptr;
    const Expected<Token> token = parse_token(bytes ? *bytes : "");
    return token ? *token : Token();
}

std::optional<Error> store_token(const DataPaths& folders, const Token& token) {
    const std::filesystem::path path = token_path(folders);
    if (path.empty())
        return Error{"there is no folder to keep a token in"};
    platform::make_private_folder(path.parent_path());
    const std::error_code error =
        platform::AtomicFile(path).keep_secret().replace(token.secret + "\n");
    return error ? std::optional(unwritable(path, error)) : std::nullopt;
}

Expected<bool> remove_token(const DataPaths& folders) {
    std::error_code error;
    const bool was_there =
        !token_path(folders).empty() && std::filesystem::remove(token_path(folders), error);
    if (error)
        return unwritable(token_path(folders), error);
    return was_there;
}

} // namespace heatmate::online
