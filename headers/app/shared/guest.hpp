#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/table.hpp"

namespace heatmate::app {

/// An activity that opens on top of another, and borrows its table.
class Guest : public Activity {
public:
    explicit Guest(Table& table) : table_(table) {}
    /// The coach's job may hold on to the guest.
    ~Guest() override { table_.coaching.cancel(); }

    Scene scene() const override {
        Scene scene = table_.scene();
        if (!table_.coaching.is_busy())
            scene.reaches = reaches_on(table_.board());
        return scene;
    }
    Attention attention() const override {
        return table_.coaching.is_busy() ? Attention::works : Attention::awaits_person;
    }
    bool interrupt() override { return table_.coaching.interrupt(); }
    void tidy_up() override { table_.visit(longest_game); }
    Table& table() const { return table_; }

protected:
    Context& context() const { return table_.context; }
    void leave() {
        tidy_up();
        context().go(Back{});
    }

private:
    Table& table_;
};

} // namespace heatmate::app
