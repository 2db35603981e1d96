#include "gui/library/previews.h"

#include "gui/common/qtext.h"
#include "platform/folder.h"

#include <QImageReader>

namespace tare {
namespace {

QImage loadPreview(const Path& file, QSize size)
{
    if (!isRegularFile(file))
        return {};
    QImageReader reader(fromPath(file));
    reader.setDecideFormatFromContent(true); // sites serve JPEG and WebP as .png
    // Not SVG, which can refer to other files.
    if (!QByteArrayList{"png", "jpeg", "webp", "gif"}.contains(reader.format()))
        return {};
    const QImage image = reader.read().scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    return image.copy(QRect(QPoint((image.width() - size.width()) / 2, (image.height() - size.height()) / 3), size));
}

} // namespace

QPixmap Previews::get(const Path& file, QSize size)
{
    const QString key = QStringLiteral("%1x%2 ").arg(size.width()).arg(size.height()) + fromPath(file);
    if (const QPixmap* picture = m_pictures[key])
        return *picture;
    if (file.empty() || m_asked.contains(key))
        return {};
    m_asked.insert(key);
    m_thread.add([this, key, file, size](JobControl& control) {
        const QImage image = control.cancelRequested ? QImage() : loadPreview(file, size);
        QMetaObject::invokeMethod(this, [this, key, image] {
            m_asked.remove(key);
            m_pictures.insert(key, new QPixmap(QPixmap::fromImage(image)),
                              1 + (qsizetype{image.width()} * image.height()));
            Q_EMIT loaded();
        });
    });
    return {};
}

} // namespace tare
