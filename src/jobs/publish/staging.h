#pragma once

#include "jobs/publish/origin.h"
#include "jobs/publish/publish.h"
#include "jobs/publish/verify.h"

#include <list>

namespace tare {

/// The files of a model's folder while they have no name yet. They are deleted unless they are published.
class StagedFolder {
public:
    struct Entry {
        /// Its path in the folder, with slashes.
        std::string name;
        Written written;
        Expectation expected;
    };

    /// Sets who may read a new file.
    using Guard = std::function<void(const File&)>;

    StagedFolder(Destination folder, const Origin& origin, Guard guard)
        : m_folder(std::move(folder)), m_origin(origin), m_guard(std::move(guard))
    {
    }
    virtual ~StagedFolder() = default;
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    const Written& write(Output& output, CrcAudit& audit, JobControl& control);

    /// Flushes all, and reads it back. It needs neither the plan nor the input.
    virtual void verify(JobControl& control) = 0;

    /// `agree` is asked before an existing file is replaced, and throws to forbid it.
    virtual void publish(const std::function<void(const Path&)>& agree, Protected& protectedFiles, bool isForced,
                         const JobControl& control) = 0;

    [[nodiscard]] const std::list<Entry>& entries() const { return m_entries; }

protected:
    [[nodiscard]] const Destination& folder() const { return m_folder; }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    void guard(const File& file) const { m_guard(file); }

private:
    virtual Written writeEntry(const std::string& name, Output& output, CrcAudit& audit, JobControl& control) = 0;

    Destination m_folder;
    Origin m_origin;
    Guard m_guard;
    std::list<Entry> m_entries;
};

std::string nameInFolder(const Output& output, const Destination& folder);

std::unique_ptr<StagedFolder> stageOnDisk(const Destination& folder, const Origin& origin,
                                          const StagedFolder::Guard& guard);

} // namespace tare
