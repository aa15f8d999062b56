#pragma once

#include <QImage>
#include <QString>
#include <filesystem>
#include <functional>

#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::editor {

using namespace workspace;

/// Called after each thing that the user does: says why it was refused, if it was, and brings
/// the window up to date.
using Report = std::function<void(const Status&)>;

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString qt_path(const std::filesystem::path& path) {
    return qt(path.string());
}

inline std::filesystem::path path_of(const QString& text) {
    return text.toStdString();
}

/// For a menu, tab or button, where an ampersand would otherwise mark a shortcut.
inline QString literal(QString text) {
    return text.replace('&', "&&");
}

/// Shares the pixels, so the image must outlive it.
inline QImage view_of(const Image& image, QImage::Format format = QImage::Format_RGBA8888) {
    return {reinterpret_cast<const uchar*>(image.data()), image.size().w, image.size().h, format};
}

inline QRect qt(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

}  // namespace edgewise::editor
