#pragma once

#include "platform/file.h"

#include <QLineEdit>

namespace tare {

/// A field for where an output goes, with a button to browse. With the property `folder` it names a folder.
class PathEdit final : public QLineEdit {
    Q_OBJECT
public:
    explicit PathEdit(QWidget* parent = nullptr);

    /// Empty for the default. "~" is the home folder, and a relative path starts at `base`.
    [[nodiscard]] Path path() const;
    void setBase(Path base) { m_base = std::move(base); }

private:
    void browse();

    Path m_base;
};

} // namespace tare
