#include "window/sprite_picker.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <numeric>

#include "edgewise/workspace/detail/level_commands.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "window/dialogs.hpp"
#include "window/form.hpp"
#include "window/sprite_grid.hpp"

namespace edgewise::editor {
namespace {

class SpritePicker : public QDialog {
public:
    SpritePicker(QWidget* parent, Workspace& work, Entity& entity)
        : QDialog(parent), work_(work), entity_(entity) {
        setWindowTitle("Sprites");
        resize(720, 620);
        sheet_->setObjectName("sheet");
        sheet_->on_choice = [this](Rect block, Qt::MouseButton) { report(take(block)); };
        parts_->setObjectName("parts");
        parts_->chosen = {0, 0, 1, 1};
        parts_->on_choice = [this](Rect block, Qt::MouseButton button) {
            if (button == Qt::RightButton) {
                for (const Tile part : block) set_part(part, Entity::no_sprite);
            }
            report({});
        };
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->addButton("Use the art for its name", QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [this] {
                    use_sheet({});
                    report({});
                });

        auto* grid = new QGridLayout(this);
        grid->addWidget(form_, 0, 0, 1, 2);
        grid->addWidget(
            new QLabel("Click a sprite for the marked tile, or drag out a whole figure."), 1, 0);
        grid->addWidget(new QLabel("The right button empties a tile."), 1, 1);
        for (SpriteGrid* each : {sheet_, parts_}) {
            auto* area = new QScrollArea;
            area->setWidget(each);
            area->setAlignment(Qt::AlignCenter);
            grid->addWidget(area, 2, int{each == parts_});
        }
        grid->setColumnStretch(0, 1);
        grid->addWidget(buttons, 3, 0, 1, 2);
        report({});
    }

    /// A control that loses the focus may still answer.
    ~SpritePicker() override { form_->present({}); }

private:
    void report(const Status& status) {
        succeeded(this, "That cannot be done.", status);
        const Sheets own = work_.sheets.sheets_of(work_.editor.level()).value_or(Sheets{});
        const auto found = own.find(entity_.sheet);
        const Sheet sheet = found != own.end() ? found->second : work_.biome().sheet;
        std::vector<int> all(sheet.count());
        std::iota(all.begin(), all.end(), 0);
        const int columns = std::max(1, sheet.columns());
        sheet_->present(sheet, {columns, (sheet.count() + columns - 1) / columns}, std::move(all));
        parts_->present(sheet, entity_.size, entity_.sprites);
        if (parts_->chosen.empty()) parts_->chosen = {0, 0, 1, 1};
        form_->present(fields());
    }

    Fields fields() {
        Names names{"The biome's"};
        int chosen = 0;
        for (const auto& [name, asset] : work_.editor.level().assets().by_name) {
            if (!asset.grid) continue;
            if (name == entity_.sheet) chosen = static_cast<int>(names.size());
            names.push_back(name);
        }
        const auto take_sheet = [this, names](int answer) {
            use_sheet(answer == 0 ? std::string() : names[answer]);
            return Status{};
        };
        const auto add_sheet = [this] {
            return ask_sheet(work_, [this](std::string name) { use_sheet(std::move(name)); });
        };
        Fields all{choice("Sheet", names, chosen, take_sheet),
                   button("", "Add a sheet…", add_sheet)};
        append(all, size_fields(entity_));
        return all;
    }

    void use_sheet(std::string name) {
        entity_.sheet = std::move(name);
        entity_.sprite = Entity::no_sprite;
        entity_.sprites.clear();
        entity_.overlays.clear();
    }

    void set_part(Tile part, int sprite) {
        const Rect grid = Rect::at({}, entity_.size);
        entity_.sprites.resize(static_cast<std::size_t>(grid.area()), Entity::no_sprite);
        entity_.sprites[grid.index_of(part)] = sprite;
    }

    Status take(Rect block) {
        if (block.area() > 1) {
            if (Status ok = entity_.resize(block.size()); !ok) return ok;
            for (const Tile part : block) set_part(part - block.corner(), sheet_->sprite_at(part));
            return {};
        }
        for (const Tile part : parts_->chosen) set_part(part, sheet_->sprite_at(block.corner()));
        // On to the next tile, so that a figure can be clicked together in reading order.
        const Tile last = parts_->chosen.corner();
        const Tile next = last.x + 1 < entity_.size.w ? Tile{last.x + 1, last.y}
                                                      : Tile{0, (last.y + 1) % entity_.size.h};
        parts_->chosen = Rect::at(next);
        return {};
    }

    Workspace& work_;
    Entity& entity_;
    SpriteGrid* sheet_ = new SpriteGrid;
    SpriteGrid* parts_ = new SpriteGrid;
    Form* form_ = new Form(Qt::Horizontal, [this](const Status& status) { report(status); });
};

}  // namespace

void pick_sprites(QWidget* parent, Workspace& work, Entity& entity) {
    Entity draft = entity;
    if (SpritePicker(parent, work, draft).exec() == QDialog::Accepted) entity = std::move(draft);
}

}  // namespace edgewise::editor
