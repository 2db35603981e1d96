#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace tare {

/// A line to standard output.
void printResult(std::string_view line);
/// A line to standard error.
void printMessage(std::string_view line);
/// A question, without a line end.
void printPrompt(std::string_view question, bool toStandardError);
/// Asks until the answer is yes or no. Throws if there is none. With JSON, the question goes to standard error.
bool userAgrees(bool isJson);
/// False, with a message, if standard output could not take them, as on a full disk.
bool resultsWerePrinted();

/// Rows of cells as aligned lines. Cells must be printable.
std::string formatTable(const std::vector<std::vector<std::string>>& rows);

/// A bar on standard error, if that is a terminal and the work takes a moment.
class ProgressBar {
public:
    ProgressBar() = default;
    ~ProgressBar() { clear(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(double fraction, const std::string& label);
    void clear();

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    bool m_isShown = false;
};

} // namespace tare
