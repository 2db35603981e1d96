#include "formats/archive/tarlisting.h"

#include "base/pastlimit.h"
#include "formats/bytes.h"

#include <charconv>
#include <map>
#include <utility>

namespace tare {
namespace {

constexpr std::uint64_t tarBlock = 512;
constexpr std::uint64_t longestExtension = 1U << 20U;

Error brokenTar()
{
    return damaged(Text::tr("Its tar archive is malformed."));
}

std::string fieldAt(std::string_view header, std::size_t start, std::size_t size)
{
    const std::string_view field = header.substr(start, size);
    return std::string(field.substr(0, field.find('\0')));
}

std::uint64_t numberFrom(std::string_view text, int base)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::uint64_t number = 0;
    if (std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number, base).ec != std::errc())
        throw brokenTar();
    return number;
}

/// GNU tar writes sizes from 8 GiB on in binary.
std::uint64_t sizeIn(std::string_view header)
{
    const std::string_view binary = header.substr(128, 8);
    return header[124] == '\x80' ? littleEndian(std::string(binary.rbegin(), binary.rend()))
                                 : numberFrom(header.substr(124, 12), 8);
}

void requireChecksum(std::string header)
{
    const std::uint64_t stated = numberFrom(header.substr(148, 8), 8);
    std::uint64_t sum = 0;
    for (const char byte : header.replace(148, 8, 8, ' '))
        sum += static_cast<unsigned char>(byte);
    if (sum != stated)
        throw brokenTar();
}

using Overrides = std::map<std::string, std::string>;

/// Each record is "LENGTH KEY=VALUE\n".
void readPaxRecords(std::string_view records, Overrides& overrides)
{
    while (!records.empty()) {
        const std::uint64_t length = numberFrom(records, 10);
        const std::size_t space = records.find(' ');
        const std::size_t sign = records.find('=');
        if (length > records.size() || space >= sign || sign == std::string_view::npos || sign + 2 > length)
            throw brokenTar();
        overrides[std::string(records.substr(space + 1, sign - space - 1))] =
            records.substr(sign + 1, length - sign - 2);
        records.remove_prefix(length);
    }
}

std::string nameIn(std::string_view header)
{
    const std::string folder = header[262] == '\0' ? fieldAt(header, 345, 155) : ""; // GNU keeps times there
    return (folder.empty() ? "" : folder + "/") + fieldAt(header, 0, 100);
}

void requireUpTo(const Source& archive, std::uint64_t end)
{
    if (end > archive.size())
        throw cutShortByAtLeast(end - archive.size());
}

} // namespace

void forEachTarFile(const SourcePtr& archive,
                    const std::function<void(const std::string&, SourcePtr, const std::string&)>& visit)
{
    Overrides next;
    for (std::uint64_t at = 0, count = 0;; ++count) {
        requireUpTo(*archive, at + tarBlock); // an archive ends in a block of zeros
        const std::string header = archive->peek(at, tarBlock);
        if (header.find_first_not_of('\0') == std::string::npos)
            return;
        if (count > 3 * limits::folderFiles)
            throw tooManyFiles();
        requireChecksum(header);

        const char kind = header[156];
        const bool isExtension = kind == 'x' || kind == 'L' || kind == 'K';
        const std::uint64_t size =
            next.contains("size") && !isExtension ? numberFrom(next["size"], 10) : sizeIn(header);
        const std::uint64_t end = checkedAdd(at + tarBlock, size);
        requireUpTo(*archive, end);
        const SourcePtr bytes = sliceOf(archive, at + tarBlock, size);
        at = (end + tarBlock - 1) / tarBlock * tarBlock;

        if (kind == 'x') {
            readPaxRecords(bytes->peek(0, longestExtension), next);
        } else if (isExtension) {
            next[kind == 'L' ? "path" : "linkpath"] = fieldAt(bytes->peek(0, longestExtension), 0, longestExtension);
        } else {
            Overrides own = std::exchange(next, {});
            own.emplace("path", nameIn(header));
            own.emplace("linkpath", fieldAt(header, 157, 100));
            if (kind == '0' || kind == '\0' || kind == '1')
                visit(own["path"], kind == '1' ? nullptr : bytes, own["linkpath"]);
        }
    }
}

} // namespace tare
