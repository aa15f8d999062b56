#include "nav/flood.hpp"

#include "nav/sweep.hpp"

namespace edgewise::nav {

class Flood::Run {
public:
    Run(Flood& flood, const StepGrid& grid, Cost diagonal, Label* labels)
        : flood_(flood),
          grid_(grid),
          headings_(grid.headings()),
          diagonal_(diagonal),
          labels_(labels) {}

    void queue(Tile tile, Label label) {
        flood_.queue_.push(cost_of(label), static_cast<NodeId>(flood_.points_.size()));
        flood_.points_.push_back({tile, label});
    }

    template <Moves Allowed>
    void drain() {
        while (const std::optional<NodeId> id = flood_.queue_.pop(unreached)) {
            const auto [tile, label] = flood_.points_[*id];
            const Cursor at = Cursor::on(grid_, tile, cost_of(label));
            if (labels_[at.cell] != label) continue;
            fan_out<Allowed>(grid_, at, at.cost == 0 ? no_heading : arrival_of(label), *this);
        }
    }

    template <Heading Along>
    void sweep(Cursor at) {
        do {
            at = at.stepped<Along>(grid_, diagonal_);
            const Label label = make_label(at.cost, Along);
            if ((label | 7) >= labels_[at.cell]) return;
            labels_[at.cell] = label;
            jump<sides_of(Along)[0]>(at);
            jump<sides_of(Along)[1]>(at);
        } while ((headings_[at.cell] & only(Along)) != 0);
    }

    /// Gives up at the first cell that has as cheap a label, since all beyond it have too.
    template <Dir Toward>
    void jump(const Cursor& at) {
        const auto [length, forced] = scan<Toward>(grid_, at);
        const auto stride = static_cast<std::ptrdiff_t>(grid_.stride(heading_of(Toward)));
        Label* cell = labels_ + at.cell;
        Label label = make_label(at.cost, heading_of(Toward));
        for (int left = forced ? length : length - 1; left > 0; --left) {
            cell += stride;
            label += make_label(unit, 0);
            if ((label | 7) >= *cell) return;
            *cell = label;
        }
        if (forced) queue(at.tile + offset(Toward) * length, label);
    }

private:
    Flood& flood_;
    const StepGrid& grid_;
    const std::uint8_t* headings_;
    Cost diagonal_;
    Label* labels_;
};

void Flood::run(const StepGrid& grid, const MoveRules& rules, std::span<const Tile> sources,
                std::span<Label> labels) {
    queue_.restart(0);
    points_.clear();
    Run run(*this, grid, flat_diagonal(rules), labels.data());
    for (const Tile source : sources) {
        if (std::exchange(labels[grid.cell_of(source)], 0) != 0) run.queue(source, 0);
    }
    rules.moves == Moves::four ? run.drain<Moves::four>() : run.drain<Moves::eight>();
}

}  // namespace edgewise::nav
