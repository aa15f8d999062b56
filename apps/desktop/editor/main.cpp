#include <QApplication>
#include <QCommandLineParser>
#include <QProxyStyle>
#include <QStandardPaths>

#include "window/window.hpp"

namespace {

/// Qt's stock pictures on dialog buttons clash with our own icons.
class PlainButtons : public QProxyStyle {
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        return QProxyStyle::styleHint(hint, option, widget, more);
    }
};

}  // namespace

int main(int argc, char** argv) {
    namespace editor = edgewise::editor;
    QApplication app(argc, argv);
    QApplication::setApplicationName("edgewise");
    QApplication::setApplicationVersion(EDGEWISE_VERSION);
    QApplication::setStyle(new PlainButtons);
    QCommandLineParser parser;
    parser.setApplicationDescription("The Edgewise level editor.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A map in any supported format.", "[file]");
    parser.process(app);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) parser.showHelp(2);

    editor::Window window(
        editor::path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)));
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!files.empty()) window.files().open(editor::path_of(files.front()));
        window.report();
        window.files().offer_recovery();
        window.report();
    });
    return QApplication::exec();
}
