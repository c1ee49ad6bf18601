#pragma once

#include "online/http.hpp"
#include "storage/paths.hpp"

// The user's Lichess token, in a file beside the settings that only the user can read.
namespace heatmate::online {

/// Where a token with the scopes that Heatmate needs is made.
inline constexpr std::string_view token_page =
    "https://lichess.org/account/oauth/token/"
    "create?scopes[]=board:play&scopes[]=study:read&description=Heatmate";

/// Checks the form of a token. The error does not repeat it.
Expected<Token> parse_token(std::string_view text);

/// The stored token. Its secret is empty if there is none.
Token stored_token(const DataPaths& folders);
std::optional<Error> store_token(const DataPaths& folders, const Token& token);
/// Returns whether there was a token.
Expected<bool> remove_token(const DataPaths& folders);

} // namespace heatmate::online
