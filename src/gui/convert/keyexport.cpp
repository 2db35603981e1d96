#include "gui/convert/keyexport.h"

#include "base/strings.h"
#include "inputs/textfile.h"

namespace tare {
namespace {

std::string csvField(std::string_view text)
{
    const std::string safe = printable(text);
    const std::size_t first = safe.find_first_not_of(' ');
    std::string field = first != std::string::npos && std::string_view("=+-@").contains(safe[first]) ? "\"'" : "\"";
    for (const char c : safe)
        field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

std::string csvOf(const KeyTree& tree)
{
    // Spreadsheets take a file for UTF-8 only with this mark.
    std::string text = "\xEF\xBB\xBFpath,shape,dtype,bytes,part,fate,output_name,output_dtype\r\n";
    for (const LedgerRow* row : tree.entriesUnder({0})) {
        const bool isOutput = row->dtype && isWritten(row->fate);
        text +=
            join(std::array{csvField(shownPath(row->path)), csvField(row->dtype ? formatShape(row->shape) : ""),
                            std::string(row->dtype ? info(*row->dtype).name : ""), std::to_string(row->bytes),
                            std::string(nameOf(row->purpose)), std::string(tree.source.ledger ? nameOf(row->fate) : ""),
                            csvField(isOutput ? row->name : ""),
                            std::string(isOutput ? info(row->outputType).name : "")},
                 ",") +
            "\r\n";
    }
    return text;
}

} // namespace

void writeKeysAsCsv(const KeyTree& tree, const Path& file)
{
    if (stampOf(file) && sniffFile(file) == FileKind::Readable)
        throw Error(Error::Code::Exists, Text::tr("It is a checkpoint, so it is not replaced."),
                    Text::tr("Choose another name."), file.string());
    writeTextFile(file, csvOf(tree), IfExists::Overwrite);
}

} // namespace tare
