#include "cli/jsonreport.h"

#include "cli/json.h"

namespace tare {
namespace {

Json rowJson(const LedgerRow& row, const Report& report)
{
    Json json{{"path", row.path}, {"fate", nameOf(row.fate)}};
    if (row.dtype) {
        json["dtype"] = nameOf(*row.dtype);
        json["shape"] = row.shape;
    }
    if (!isWritten(row.fate))
        return json;
    json["name"] = row.name;
    if (row.dtype)
        json["output_dtype"] = nameOf(row.outputType);
    if (const auto found = report.counts.find(row.name); found != report.counts.end()) {
        const ValueCounts& counts = found->second;
        json.update({{"nan", counts.nan},
                     {"infinite", counts.infinite},
                     {"clamped", counts.overflowing},
                     {"zeroed", counts.zeroed}});
    }
    return json;
}

} // namespace

std::string errorJson(const Error& error)
{
    return dump({{"error", toJson(error)}});
}

void JobsJson::add(const Report& report)
{
    constexpr std::array statuses{"done", "planned", "skipped", "failed", "cancelled"};
    constexpr std::array takenNames{"plain", "ema", "both"};
    Json json{{"input", report.input.string()},
              {"status", statuses[static_cast<std::size_t>(report.status)]},
              {"input_bytes", report.inputBytes},
              {"outputs", Json::array()},
              {"warnings", listOf(report.warnings, &Text::shown)}};
    if (report.error)
        json["error"] = toJson(*report.error);
    if (report.status == Report::Status::Skipped)
        json["reason"] = report.skipReason.shown();
    if (report.status == Report::Status::Done || report.status == Report::Status::Planned) {
        json["outputs"] = listOf(report.outputs, [](const Report::OutputFile& file) {
            return Json{{"path", file.path.string()},
                        {"bytes", file.bytes},
                        {"sha256", file.sha256.empty() ? Json() : Json(file.sha256)}};
        });
        json["weights"] = {{"path", shownPath(report.ledger->weightsPath)},
                           {"taken", takenNames[static_cast<std::size_t>(report.ledger->taken)]}};
        json["entries"] = listOf(report.ledger->rows, [&report](const LedgerRow& row) { return rowJson(row, report); });
    }
    m_jobs += (m_jobs.empty() ? "" : ",") + dump(json);
}

} // namespace tare
