#pragma once

#include <QWidget>

#include "edgewise/workspace/detail/form.hpp"
#include "window/convert.hpp"

namespace edgewise::editor {

/// Shows Fields. Each control is named by its label, or a button by its caption.
class Form : public QWidget {
public:
    Form(Qt::Orientation orientation, Report report);

    /// Keeps the controls, and so the focus, while the rows stay of the same kinds.
    void present(Fields fields);

    /// Gives the keyboard to a row, and returns its control; null if there is no such row.
    QWidget* start_typing(const Typing& typing);

    /// Gets the focus when the user presses Return in a control.
    QWidget* home = nullptr;

private:
    void rebuild();
    void lay_out_column();
    void lay_out_row();
    QWidget* make_control(std::size_t row);
    QWidget* make_text_control(const Field& field);
    void answer(QWidget* control, const QString& text, int number);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Qt::Orientation orientation_;
    Report report_;
    Fields fields_;
    std::vector<QWidget*> controls_;
    QWidget* sheet_ = nullptr;
    bool filling_ = false;
    bool tabbed_in_ = false;  ///< Whether the keyboard gave a control its focus.
};

}  // namespace edgewise::editor
