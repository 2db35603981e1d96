#include "jobs/publish/zipfolder.h"

#ifdef TARE_HAS_QUAZIP

#include "base/strings.h"
#include "formats/writer.h"
#include "formats/zip/zipdirectory.h"

#include <QTimeZone>
#include <quazip/quazipfile.h>
#include <ranges>

namespace tare {
namespace {

/// No exception may pass through the library's C code, so the first is kept.
class FileDevice final : public QIODevice {
public:
    explicit FileDevice(const File& file) : m_file(file) { open(WriteOnly | Unbuffered); }

    Result<void> state;

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        if (state)
            state = attempt(
                {}, [&] { m_file.write(static_cast<std::uint64_t>(pos()), {data, static_cast<std::size_t>(size)}); });
        return state ? size : -1;
    }

private:
    const File& m_file;
};

class FolderInZip final : public StagedFolder {
public:
    FolderInZip(const Destination& place, const Origin& source, const Guard& limit)
        : StagedFolder(place, source, limit), m_temporary(place), m_device(m_temporary.file()), m_zip(&m_device)
    {
        guard(m_temporary.file());
        m_zip.setUtf8Enabled(true);
        m_zip.setAutoClose(false);
        require(m_zip.open(QuaZip::mdCreate));
    }

    void verify(JobControl& control) override
    {
        m_zip.close();
        require(m_zip.getZipError() == 0);
        m_temporary.file().flush();
        const SourcePtr file = openFile(m_temporary.path());
        const ZipDirectory directory = readZipDirectory(file).value_or(ZipDirectory());
        if (!std::ranges::equal(directory.entries, entries(), {}, &ZipEntry::name, &Entry::name))
            throw mismatch({.shownAs = folder().path()}, "index");
        for (const auto& [stored, entry] : std::views::zip(directory.entries, entries())) {
            verifyOutput(sliceOf(file, stored.dataOffset, stored.storedSize), entry.expected, control);
            if (!attempt({}, [&] { checkCrc(*openZipEntry(file, stored, {})); }))
                throw mismatch(entry.expected, "CRC");
        }
    }

    void publish(const std::function<void(const Path&)>& agree, Protected& protectedFiles, bool /*isForced*/,
                 const JobControl& control) override
    {
        const Path target = folder().path();
        labelWithOrigin(m_temporary.file(), origin());
        const bool replaces = isThere(target);
        if (replaces) {
            agree(target);
            m_temporary.file().copyAccessFrom(target);
            guard(m_temporary.file());
        }
        m_temporary.publish(target, replaces ? IfExists::Overwrite : IfExists::Refuse, protectedFiles, control);
        rememberOrigin(target, origin());
    }

private:
    void require(bool hasWorked) const
    {
        if (!m_device.state)
            throw Error(m_device.state.error());
        if (!hasWorked)
            throw Error(Error::Code::Io, Text::tr("The zip archive cannot be written."),
                        Text::tr("Write a folder instead."), folder().path().string());
    }

    Written writeEntry(const std::string& name, Output& output, CrcAudit& audit, JobControl& control) override
    {
        if (!isValidUtf8(name))
            throw Error(Error::Code::Unsupported,
                        Text::tr("\"%1\" is not a name that a zip archive can hold.").with(name),
                        Text::tr("Rename that file."));
        QuaZipNewInfo header(QString::fromStdString(name));
        header.dateTime = QDateTime({1980, 1, 2}, {0, 0}, QTimeZone::UTC); // the same input gives the same bytes
        header.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        m_zip.setZip64Enabled(fileSizeOf(output.draft) >= UINT32_MAX);
        QuaZipFile entry(&m_zip);
        require(entry.open(QIODevice::WriteOnly, header, nullptr, 0, 0, 0));
        const auto append = [&](std::span<const char> bytes) {
            require(bytes.empty() || entry.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
        };
        Written written = writeOutput(output, append, audit, control);
        entry.close();
        require(entry.getZipError() == 0);
        return written;
    }

    TemporaryFile m_temporary;
    FileDevice m_device;
    QuaZip m_zip;
};

} // namespace

void requireZipWriter() {}

std::unique_ptr<StagedFolder> stageInZip(const Destination& zip, const Origin& origin, const StagedFolder::Guard& guard)
{
    return std::make_unique<FolderInZip>(zip, origin, guard);
}

} // namespace tare

#else

namespace tare {

void requireZipWriter()
{
    throw Error(Error::Code::Unsupported,
                Text::tr("This Tare was built without QuaZip, so it cannot write a zip archive."),
                Text::tr("Write a folder, and zip that."));
}

std::unique_ptr<StagedFolder> stageInZip(const Destination& /*zip*/, const Origin& /*origin*/,
                                         const StagedFolder::Guard& /*guard*/)
{
    requireZipWriter();
    return nullptr;
}

} // namespace tare

#endif
