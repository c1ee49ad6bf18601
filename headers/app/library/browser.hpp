#pragma once

#include "app/library/errand.hpp"
#include "library/import.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// Searches the library by words, opens what it finds, and imports more.
class Browser final : public Errand {
public:
    Browser(Context& context, const ToLibrary& to);

private:
    void ask() override;
    /// Brings the index up to date, and then takes a line as if it were typed.
    void open_library(const std::string& line);
    Complaint take(const std::string& line);
    Complaint search(const std::string& words);
    const library::FoundGame& found_at(std::size_t index);
    Complaint open(std::size_t index, Purpose purpose);
    Complaint import_from(std::string_view path);
    void conclude(const library::ImportReport& report);

    Purpose purpose_;
    std::shared_ptr<library::Library> library_;
    std::string words_;
    library::Query query_;
    /// The count of all hits, and a page of them.
    library::FoundGames found_;
    std::size_t first_on_page_ = 0;
};

} // namespace heatmate::app
