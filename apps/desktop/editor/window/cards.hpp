#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>
#include <functional>

/// What floats over the canvas.
namespace edgewise::editor {

/// A passing message at the foot of its parent.
class Toast : public QLabel {
public:
    explicit Toast(QWidget& parent);

    void say(const QString& text, bool is_refusal);

private:
    QTimer gone_;
};

/// The first screen: how to begin, and the recent files.
class Welcome : public QFrame {
public:
    struct Choices {
        std::function<void()> generate;
        std::function<void()> browse;
        std::function<void(const QString&)> open;
    };

    Welcome(QWidget& parent, const QStringList& recent, const Choices& choices);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void place();
};

}  // namespace edgewise::editor
