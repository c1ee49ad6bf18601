#pragma once

#include "app/library/game_search.hpp"
#include "app/shared/activity.hpp"
#include "library/deletion.hpp"
#include "library/import.hpp"

namespace heatmate::app {

/// The Games tab: one list of all played games, imported games and studies. It searches and sorts
/// them, opens and deletes them, and imports more.
class LibraryBrowser final : public Activity {
public:
    LibraryBrowser(AppContext& context, const OpenLibrary& to);

    Tab tab() const override { return Tab::games; }
    bool is_home_of_tab() const override { return true; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override;
    bool takes_at_once(const Intent& intent) const override;
    bool has_work_in_progress() const override { return changer_.is_busy(); }
    /// Ctrl-C asks an import or the indexing to stop, and to keep what it has.
    bool interrupt() override;
    void on_front() override;
    void on_return() override {
        if (!changer_.is_busy())
            open_library(SearchIs::same);
    }

    static const CommandTable<LibraryBrowser>& command_table();
    AppContext& context() const { return context_; }

private:
    /// A new search is announced, and its list starts at the top.
    enum class SearchIs : std::uint8_t { same, new_one };
    /// The opened library. Only the searching job may use it.
    struct OpenedLibrary {
        library::Library games;
        library::Accuracies accuracies;
    };

    void open_library(SearchIs kind);
    void search(SearchIs kind);
    void take_result(SearchResult result, SearchIs kind);
    /// The screen closes as soon as it is in front, which it need not be when a job ends.
    void go_back() { is_leaving_ = true; }
    std::optional<Error> take(const std::string& line);
    std::optional<library::GameRow> row_numbered(std::string_view number) const;
    std::optional<StudyOptions> study_of(const library::GameRow& row);
    void open(std::string_view number, OpenGameFor purpose);
    void open_at_first_mistake(std::string_view number);

    // The commands that change the search: see commands.cpp.
    void filter(std::string_view words);
    void show_all(std::string_view unused);
    void sort(std::string_view column);
    void choose_period(std::string_view word);
    void choose_results(std::string_view words);
    // The commands that change the library: see library_changes.cpp.
    void import_file(std::string_view path);
    void import_source(library::ImportSource source);
    void conclude_import(const library::ImportReport& report);
    void delete_row(std::string_view number);
    void undo_deletion(std::string_view unused);

    AppContext& context_;
    OpenGameFor purpose_;
    std::shared_ptr<OpenedLibrary> library_;
    GameSearch search_;
    std::optional<SearchResult> result_;
    int search_number_ = 0;
    std::size_t first_on_page_ = 0;
    std::vector<library::DeletedGame> deleted_;
    bool is_leaving_ = false;
    /// The jobs that change, open and search the library.
    Job changer_{context_.mailbox()};
    Job opener_{context_.mailbox()};
    Job searcher_{context_.mailbox()};
};

} // namespace heatmate::app
