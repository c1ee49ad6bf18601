#pragma once

#include "app/library/job_activity.hpp"
#include "library/import.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// Searches the library by words, opens what it finds, and imports more.
class LibraryBrowser final : public JobActivity {
public:
    LibraryBrowser(Context& context, const ToLibrary& to);

private:
    void ask() override;
    /// Brings the index up to date, and then takes a line as if it were typed.
    void open_library(const std::string& line);
    std::optional<Error> take(const std::string& line);
    std::optional<Error> search(const std::string& words);
    const library::FoundGame& found_at(std::size_t index);
    std::optional<Error> open(std::size_t index, OpenPurpose purpose);
    std::optional<Error> import_from(std::string_view path);
    void conclude(const library::ImportReport& report);

    OpenPurpose purpose_;
    std::shared_ptr<library::Library> library_;
    std::string words_;
    library::Query query_;
    /// The count of all hits, and a page of them.
    library::FoundGames found_;
    std::size_t first_on_page_ = 0;
};

} // namespace heatmate::app
