#pragma once

#include "app/library/job_activity.hpp"
#include "library/import.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// The screen for the game library: it searches by keywords, opens the games found, and imports PGN
/// files.
class LibraryBrowser final : public JobActivity {
public:
    LibraryBrowser(AppContext& context, const OpenLibrary& to);

private:
    void ask() override;
    /// Brings the library's index up to date, and then handles `line` as if the user had typed it.
    void open_library(const std::string& line);
    std::optional<Error> take(const std::string& line);
    std::optional<Error> search(const std::string& words);
    const library::FoundGame& found_at(std::size_t index);
    std::optional<Error> open(std::size_t index, OpenGameFor purpose);
    std::optional<Error> import_from(std::string_view path);
    void conclude(const library::ImportReport& report);

    OpenGameFor purpose_;
    std::shared_ptr<library::Library> library_;
    std::string words_;
    library::Query query_;
    /// The search results: the total number of matching games, and one page of them.
    library::FoundGames found_;
    std::size_t first_on_page_ = 0;
};

} // namespace heatmate::app
