#include "window/form.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace edgewise::editor {
namespace {

using FieldKind = Field::Kind;

bool needs_the_same_control(const Field& a, const Field& b) {
    return a.kind == b.kind && a.choices == b.choices && a.prose == b.prose &&
           (a.kind == FieldKind::heading || a.label == b.label);
}

QComboBox* combo_of(const Field& field) {
    auto* combo = new QComboBox;
    for (const std::string& choice : field.choices) combo->addItem(qt(choice));
    combo->setMaxVisibleItems(24);
    combo->setFocusPolicy(Qt::StrongFocus);
    return combo;
}

void fill_control(QWidget* control, const Field& field) {
    const QString text = qt(field.text);
    control->setToolTip(qt(field.tip));
    control->setObjectName(field.kind == FieldKind::button ? text : qt(field.label));
    if (auto* label = qobject_cast<QLabel*>(control)) {
        label->setText(field.kind == FieldKind::heading ? qt(field.label) : text);
    } else if (auto* line = qobject_cast<QLineEdit*>(control)) {
        line->setText(text);
        line->setCursorPosition(0);
    } else if (auto* lines = qobject_cast<QPlainTextEdit*>(control)) {
        lines->setPlainText(text);
        lines->document()->setModified(false);
    } else if (auto* spin = qobject_cast<QSpinBox*>(control)) {
        spin->setSpecialValueText(text);
        spin->setRange(field.least, field.most);
        spin->setValue(field.number);
    } else if (auto* box = qobject_cast<QCheckBox*>(control)) {
        box->setChecked(field.number != 0);
    } else if (auto* push = qobject_cast<QPushButton*>(control)) {
        push->setText(literal(text));
    } else if (auto* combo = qobject_cast<QComboBox*>(control)) {
        combo->setCurrentIndex(combo->isEditable() ? combo->findText(text) : field.number);
        combo->setEditText(text);
    }
}

bool shows_own_label(const Field& field) {
    return field.kind == FieldKind::heading || field.kind == FieldKind::flag || field.label.empty();
}

}  // namespace

Form::Form(Qt::Orientation orientation, Report report)
    : orientation_(orientation), report_(std::move(report)) {
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    if (orientation == Qt::Vertical) frame->addStretch(1);
}

void Form::present(Fields fields) {
    const QScopedValueRollback filling(filling_, true);
    const bool same = std::ranges::equal(fields, fields_, needs_the_same_control);
    const Fields old = std::exchange(fields_, std::move(fields));
    if (!same) rebuild();
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        const auto shown = [&](const Fields& list) {
            const Field& field = list[row];
            return std::tie(field.label, field.text, field.number, field.least, field.most);
        };
        // Half-typed text stays, unless what it would replace has changed.
        if (!same || shown(old) != shown(fields_)) fill_control(controls_[row], fields_[row]);
    }
}

QWidget* Form::start_typing(const Typing& typing) {
    const auto row = std::ranges::find(fields_, typing.label, &Field::label);
    if (row == fields_.end()) return nullptr;
    QWidget* control = controls_[row - fields_.begin()];
    control->setFocus(Qt::TabFocusReason);  // Which selects all of a single line.
    if (auto* lines = qobject_cast<QPlainTextEdit*>(control))
        typing.replaces ? lines->selectAll() : lines->moveCursor(QTextCursor::End);
    return control;
}

void Form::rebuild() {
    controls_.clear();
    if (sheet_ != nullptr) {
        if (home != nullptr && sheet_->isAncestorOf(window()->focusWidget())) home->setFocus();
        // One of its controls may still be sending the signal that led here.
        sheet_->hide();
        sheet_->deleteLater();
    }
    sheet_ = new QWidget;
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        controls_.push_back(make_control(row));
        controls_.back()->installEventFilter(this);
    }
    orientation_ == Qt::Vertical ? lay_out_column() : lay_out_row();
    static_cast<QBoxLayout*>(layout())->insertWidget(0, sheet_);
    sheet_->show();
}

void Form::lay_out_column() {
    auto* rows = new QFormLayout(sheet_);
    rows->setVerticalSpacing(4);
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        const Field& field = fields_[row];
        if (field.kind == FieldKind::heading) {
            controls_[row]->setContentsMargins(0, row == 0 ? 0 : 8, 0, 0);
            rows->addRow(controls_[row]);
        } else if (field.prose) {
            auto* caption = new QLabel(qt(field.label));
            QFont font = caption->font();
            font.setItalic(true);
            caption->setFont(font);
            rows->addRow(caption);
            rows->addRow(controls_[row]);
        } else {
            rows->addRow(shows_own_label(field) ? QString() : literal(qt(field.label)),
                         controls_[row]);
            controls_[row]->setSizePolicy(QSizePolicy::Ignored,
                                          controls_[row]->sizePolicy().verticalPolicy());
        }
        if (auto* label = qobject_cast<QLabel*>(controls_[row])) label->setWordWrap(true);
    }
}

void Form::lay_out_row() {
    auto* line = new QHBoxLayout(sheet_);
    line->setContentsMargins({});
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        if (!shows_own_label(fields_[row])) line->addWidget(new QLabel(qt(fields_[row].label)));
        if (fields_[row].kind == FieldKind::text) {
            controls_[row]->setFixedWidth(fields_[row].brief             ? 72
                                          : fields_[row].choices.empty() ? 360
                                                                         : 130);
        }
        if (fields_[row].kind == FieldKind::number) controls_[row]->setMaximumWidth(72);
        line->addWidget(controls_[row]);
        line->addSpacing(8);
    }
    line->addStretch();
}

QWidget* Form::make_control(std::size_t row) {
    const Field& field = fields_[row];
    switch (field.kind) {
        case FieldKind::text: return make_text_control(field);
        case FieldKind::paragraph: {
            auto* lines = new QPlainTextEdit;
            lines->setTabChangesFocus(true);
            lines->setFixedHeight((field.prose ? 5 : 2) * lines->fontMetrics().lineSpacing() + 14);
            return lines;
        }
        case FieldKind::number: {
            auto* spin = new QSpinBox;
            spin->setKeyboardTracking(false);
            spin->setFocusPolicy(Qt::StrongFocus);
            connect(spin, &QSpinBox::valueChanged, this,
                    [this, spin](int n) { answer(spin, spin->specialValueText(), n); });
            return spin;
        }
        case FieldKind::flag: {
            auto* box = new QCheckBox(qt(field.label));
            connect(box, &QCheckBox::toggled, this,
                    [this, box](bool on) { answer(box, {}, int{on}); });
            return box;
        }
        case FieldKind::choice: {
            QComboBox* combo = combo_of(field);
            connect(combo, &QComboBox::activated, this,
                    [this, combo](int n) { answer(combo, {}, n); });
            return combo;
        }
        case FieldKind::button: {
            auto* push = new QPushButton;
            push->setAutoDefault(false);
            connect(push, &QPushButton::clicked, this,
                    [this, push] { answer(push, push->objectName(), 0); });
            return push;
        }
        default: {
            auto* label = new QLabel;
            label->setTextFormat(Qt::PlainText);
            QFont font = label->font();
            font.setBold(field.kind == FieldKind::heading);
            label->setFont(font);
            return label;
        }
    }
}

QWidget* Form::make_text_control(const Field& field) {
    QComboBox* combo = field.choices.empty() ? nullptr : combo_of(field);
    auto* line = new QLineEdit;
    line->setPlaceholderText(qt(field.example));
    line->setMaxLength(std::numeric_limits<int>::max());
    QWidget* control = combo != nullptr ? static_cast<QWidget*>(combo) : line;
    const auto typed = [this, control, line] { answer(control, line->text(), 0); };
    if (combo != nullptr) {
        combo->setLineEdit(line);
        combo->setInsertPolicy(QComboBox::NoInsert);
        // Completing would turn "gold_k" into a key that the user did not ask for.
        combo->setCompleter(nullptr);
        connect(combo, &QComboBox::activated, this, [this, typed] {
            typed();
            if (home != nullptr) home->setFocus();
        });
    }
    connect(line, &QLineEdit::editingFinished, this, typed);
    return control;
}

void Form::answer(QWidget* control, const QString& text, int number) {
    const auto found = std::ranges::find(controls_, control);
    if (filling_ || found == controls_.end()) return;
    Field& field = fields_[found - controls_.begin()];
    if (field.kind != FieldKind::button && qt(field.text) == text && field.number == number) return;
    field.text = text.toStdString();
    field.number = number;
    // A copy, since taking it may present other fields.
    const Field answered = field;
    report_(answered.take(answered));
    // Or else Space, held to pan, would work that control again.
    const bool typed = answered.kind == FieldKind::text || answered.kind == FieldKind::paragraph ||
                       answered.kind == FieldKind::number;
    if (home != nullptr && !typed && !tabbed_in_) home->setFocus();
}

bool Form::eventFilter(QObject* watched, QEvent* event) {
    auto* control = static_cast<QWidget*>(watched);
    auto* lines = qobject_cast<QPlainTextEdit*>(control);
    if (event->type() == QEvent::FocusOut && lines != nullptr && lines->document()->isModified()) {
        answer(control, lines->toPlainText(), 0);
    }
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason)
            tabbed_in_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    if (event->type() == QEvent::KeyPress && home != nullptr) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool enters = (key == Qt::Key_Return || key == Qt::Key_Enter) && lines == nullptr;
        if (enters || key == Qt::Key_Escape) {
            // Losing the focus is what makes a control answer.
            home->setFocus();
            return true;
        }
    }
    // Scrolling the form must not change the values that pass under the pointer.
    if (event->type() == QEvent::Wheel && !control->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

}  // namespace edgewise::editor
