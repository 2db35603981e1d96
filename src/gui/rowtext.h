#pragma once

#include "gui/queuemodel.h"

#include <QCoreApplication>

namespace tare {

/// The words for the queue's rows. All results are plain text.
class RowText {
    Q_DECLARE_TR_FUNCTIONS(RowText)
public:
    using Row = QueueModel::Row;

    static QString name(const Row& row);
    static QString status(const Row& row);
    /// "7.7 GB → 2.1 GB"
    static QString sizes(const Row& row);
    /// What kind of file and model it is.
    static QString description(const Row& row);
    static QString totals(const std::vector<Row>& rows);
    /// Nothing unless the row has been written or is ready to be.
    static std::optional<std::uint64_t> outputBytes(const Row& row);

private:
    static QString progress(const JobControl& control);
    static QString failure(const Row& row, const Error& error);
};

} // namespace tare
