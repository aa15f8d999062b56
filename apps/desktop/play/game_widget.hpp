#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

#include "screens/screen.hpp"

namespace edgewise::play {

/// Lends a Session a window: keys and clicks go in, and its Screen is painted.
class GameWidget : public QWidget {
public:
    /// An empty `settings.folder` stands for the user's data folder.
    explicit GameWidget(Settings settings);

    Session& session() { return session_; }
    const Screen& screen() const { return screen_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Leaves Tab to the game.
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void refresh();

    Session session_;
    Screen screen_{session_};
    QBasicTimer frames_;
    QElapsedTimer clock_;
    int wheel_ = 0;
    bool warned_ = false;
};

}  // namespace edgewise::play
