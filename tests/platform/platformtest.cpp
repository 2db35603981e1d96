// What the rest of Tare expects of each system. Qt's file classes are the second opinion.

#include "platform/folder.h"
#include "platform/process.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <csignal>
#include <future>

#ifdef _WIN32
#include <windows.h>
#endif

using namespace Qt::StringLiterals;

namespace tare {
namespace {

constexpr int interruptedAtOnce = 130;
constexpr int interruptedLater = 7;

QString qt(const Path& path)
{
    return QString::fromStdString(path.string());
}

void put(const Path& path, const QByteArray& bytes)
{
    QFile file(qt(path));
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray got(const Path& path)
{
    QFile file(qt(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "(cannot be read)";
}

File created(const Path& path)
{
    std::optional<File> file = File::createNew(path, path);
    if (!file)
        throw std::runtime_error("the name is taken");
    return std::move(*file);
}

std::string readAt(const File& file, std::uint64_t offset, std::size_t size)
{
    std::string bytes(size, '\0');
    file.read(offset, bytes);
    return bytes;
}

FileId idOf(const Path& path)
{
    return stampOf(path).value_or(FileStamp()).id;
}

std::string failureOf(const std::function<void()>& work)
{
    const Result<void> result = attempt({}, work);
    return result ? "" : result.error().message();
}

/// The kind that needs no privilege.
bool linkToFolder(const Path& folder, const Path& link)
{
#ifdef _WIN32
    QProcess::execute(u"cmd"_s, {u"/c"_s, u"mklink"_s, u"/J"_s, qt(link), qt(folder)});
#else
    QFile::link(qt(folder), qt(link));
#endif
    return QFileInfo(qt(link)).isSymbolicLink() || QFileInfo(qt(link)).isJunction();
}

/// The child's side of the test of interrupts.
int interruptSelf(bool isDeferred)
{
#ifdef _WIN32 // a console of its own, so that no other program is hit
    FreeConsole();
    AllocConsole();
#endif
    exitOnInterrupt(interruptedAtOnce);
    if (isDeferred)
        deferInterrupts();
#ifdef _WIN32
    SetConsoleCtrlHandler(nullptr, FALSE); // the parent may have turned Ctrl-C off
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
#else
    std::raise(SIGINT);
#endif
    for (int tries = 0; tries < 2000 && !wasInterrupted(); ++tries)
        QThread::msleep(10);
    return wasInterrupted() ? interruptedLater : 0;
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test calls slots
class PlatformTest final : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> m_folder;
    QString m_home = QDir::currentPath();

private Q_SLOTS:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }
    void cleanup() { QDir::setCurrent(m_home); }

    void threadsShareAFile()
    {
        const File output = created("a");
        const File input = File::openForReading("a");
        constexpr std::size_t size = 100'000;
        const auto roundTrip = [&](char letter) {
            const std::string bytes(size, letter);
            const std::uint64_t offset = static_cast<std::uint64_t>(letter - 'a') * size;
            bool isSame = true;
            for (int round = 0; round < 100; ++round) {
                output.write(offset, bytes);
                isSame = isSame && readAt(input, offset, size) == bytes;
            }
            return isSame;
        };
        auto other = std::async(std::launch::async, roundTrip, 'a');
        QVERIFY(roundTrip('b') && other.get());
        output.flush();
        QCOMPARE(got("a"), QByteArray(size, 'a') + QByteArray(size, 'b'));
    }

    void offsetsHave64Bits()
    {
        constexpr std::uint64_t offset = (std::uint64_t{1} << 32U) + 5;
        created("a").write(offset, std::string_view("end"));
        QCOMPARE(static_cast<std::uint64_t>(QFileInfo(u"a"_s).size()), offset + 3);
        const File file = File::openForReading("a");
        QCOMPARE(file.stamp().size, offset + 3);
        QCOMPARE(readAt(file, offset, 3), "end");
        QCOMPARE(readAt(file, 5, 3), std::string(3, '\0'));
        QVERIFY(failureOf([&] { readAt(file, offset, 4); }).contains("became shorter"));
        QVERIFY(failureOf([&] { readAt(file, 2 * offset, 1); }).contains("became shorter"));
    }

    void nothingIsReplacedUnasked()
    {
        put("old", "old");
        put("new", "new");
        QVERIFY(createFolder("folder") && !createFolder("folder"));
        for (const Path taken : {"old", "folder"})
            QVERIFY(!File::createNew(taken, taken) && !renameNoReplace("new", taken));
        QCOMPARE(got("old"), "old");
        QVERIFY(renameNoReplace("new", "free"));
        QCOMPARE(got("free"), "new");
        QVERIFY(!isThere("new"));
    }

    void anOpenFileIsReplaced()
    {
        put("target", "old");
        const File reader = File::openForReading("target");
        const File writer = created("temporary");
        writer.write(0, std::string_view("new"));
#ifdef _WIN32
        if (GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version"))
            QSKIP("Wine cannot replace an open file");
#endif
        renameReplacing("temporary", "target");
        QCOMPARE(got("target"), "new");
        QCOMPARE(readAt(reader, 0, 3), "old");
    }

    void aReaderStopsNoTrainer()
    {
        put("a", "first");
        const File reader = File::openForReading("a");
        const FileStamp before = reader.stamp();
        QCOMPARE(stampOf("a"), before);
        put("a", "the second");
        QVERIFY(stampOf("a") != before);
        QVERIFY(QFile::remove(u"a"_s));
    }

    void aFileIsKnownUnderEveryName()
    {
        put("a", "same");
        put("copy", "same");
        std::filesystem::create_hard_link("a", "link");
        QVERIFY(idOf("a") == idOf("link") && idOf("a") == idOf("./a") && idOf("a") != idOf("copy"));
        QCOMPARE(nameCountOf("a"), 2U);
        QCOMPARE(nameCountOf("copy"), 1U);
        QVERIFY(!ignoresCase(".") || idOf("A") == idOf("a"));
        QCOMPARE(renameNoReplace("copy", "LINK"), !QFile::exists(u"A"_s));
    }

    void theTimeIsCopied()
    {
        const QDateTime then = QDateTime::fromSecsSinceEpoch(1'500'000'000);
        QFile old(u"old"_s);
        QVERIFY(old.open(QIODevice::WriteOnly) && old.setFileTime(then, QFile::FileModificationTime));
        old.close();
        {
            const File file = created("new");
            file.write(0, std::string_view("new"));
            file.copyAccessFrom("old");
            file.copyTimeFrom("old");
        }
        QCOMPARE(QFileInfo(u"new"_s).lastModified(), then);
        QCOMPARE(stampOf("new").value_or(FileStamp()).modifiedNs, then.toMSecsSinceEpoch() * 1'000'000);
    }

    void longAndForeignNamesWork()
    {
        Path folder = "top";
        for (int depth = 0; depth < 6; ++depth)
            folder /= std::string(90, 'x') + "模型";
        const Path file = folder / "重み 🙂.pth";
        createFolders(folder);
        requireWritable(folder);
        requireValidName(file);
        created(folder / "temporary").write(0, std::string_view("data"));
        QVERIFY(renameNoReplace(folder / "temporary", file));
        QCOMPARE(QDir(qt(folder)).entryList(QDir::Files), QStringList{u"重み 🙂.pth"_s});
        QCOMPARE(entriesOf(folder).at(0).path.string(), file.string());
        QVERIFY(isRegularFile(file) && !isFolder(file) && isFolder(folder) && freeBytesIn(folder) > 0U);
        QCOMPARE(readAt(File::openForReading(file), 0, 4), "data");
        flushFile(file);
        removeFile(file);
        for (; !folder.empty(); folder = folder.parent_path())
            tryToRemove(folder);
        QVERIFY(QDir().isEmpty());
    }

    void removingFollowsNoLink()
    {
        QVERIFY(createFolder("precious") && createFolder("old"));
        put("precious/a", "a");
        const Path link = Path("old") / "link";
        if (!linkToFolder(std::filesystem::absolute("precious"), link))
            QSKIP("no link to a folder can be made here");
        const FolderEntry entry = entriesOf("old").at(0);
        QVERIFY(entry.isLink && !entry.isFolder && isLink(link) && isFolder(link) && !isLink("precious"));
        QVERIFY(idOf(linkTargetOf(link)) == idOf("precious") && linkTargetOf("precious").empty());
        removeFile(link);
        QVERIFY(!isThere(link));
        QCOMPARE(got("precious/a"), "a");
    }

    void aReadOnlyFileCanBeRemoved()
    {
        put("a", "a");
        QVERIFY(QFile::setPermissions(u"a"_s, QFile::ReadOwner));
        flushFile("a");
        removeFile("a");
        QVERIFY(!isThere("a"));
    }

    void aLabelFollowsARenameAndLeavesTheFileAsItIs()
    {
        const File file = created("a");
        file.write(0, std::string_view("data"));
        file.flush();
        const FileStamp before = file.stamp();
        file.setLabel("made here");
        QVERIFY(renameNoReplace("a", "b"));
        QCOMPARE(stampOf("b").value_or(FileStamp()).modifiedNs, before.modifiedNs);
        QCOMPARE(stampOf("b").value_or(FileStamp()).size, before.size);
        if (labelOf("b").empty())
            QSKIP("this disk has no labels");
        QCOMPARE(labelOf("b"), "made here");
    }

    void onlyOneHasALock()
    {
        std::optional<File> first = File::tryToLock("lock");
        QVERIFY(first && !File::tryToLock("lock"));
        first.reset(); // as when its process is killed
        QVERIFY(File::tryToLock("lock"));
    }

    void errorsNameTheFileAndARemedy()
    {
        const std::string missing = failureOf([] { File::openForReading("absent"); });
        QVERIFY(missing.starts_with("absent: It cannot be read: ") && missing.ends_with(". Check the path."));
        QVERIFY(!missing.contains("..") && !missing.contains('\n'));
        QVERIFY(failureOf([] { File::openForReading("."); }).contains("not a regular file"));
        QVERIFY(failureOf([] { entriesOf("absent"); }).ends_with("Check the path."));
        QVERIFY(failureOf([] { requireWritable("absent"); }).ends_with("Check the path."));
        QVERIFY(failureOf([] { requireValidName(std::string(300, 'x')); }).ends_with("Use a shorter name."));
    }

    void aProgramThatHoldsAFileIsNamedAsTheCause()
    {
#ifdef _WIN32
        put("held", "old");
        put("new", "new");
        HANDLE held = CreateFileW(L"held", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        QVERIFY(failureOf([] { File::openForReading("held"); }).contains("Close the program"));
        QVERIFY(failureOf([] { renameReplacing("new", "held"); }).contains("Close the program"));
        QVERIFY(failureOf([] { removeFile("held"); }).contains("Close the program"));
        QVERIFY(stampOf("held"));
        const auto scanner = std::async(std::launch::async, [held] { Sleep(100), CloseHandle(held); });
        renameReplacing("new", "held");
        QCOMPARE(got("held"), "new");
#else
        QSKIP("only Windows lets a program hold a file");
#endif
    }

    void namesThatWindowsWouldBendAreRefused()
    {
#ifdef _WIN32
        for (const Path name : {"a.pth:b", "a.pth.", "a.pth ", "a?.pth", "NUL"})
            QVERIFY(failureOf([&] { requireValidName(name); }).contains("Choose another name"));
#else
        QCOMPARE(failureOf([] { requireValidName("a:b?. "); }), "");
#endif
    }

    void onlyWindowsExpandsWildcards()
    {
        for (const Path name : {"b.pth", "a.PTH", "c.pth-old", ".hidden.pth"})
            put(name, "");
        using Names = std::vector<std::string>;
#ifdef _WIN32
        QCOMPARE(expandWildcards("*.pth"), Names({"a.PTH", "b.pth"}));
#else
        QCOMPARE(expandWildcards("*.pth"), Names({"*.pth"}));
#endif
        QCOMPARE(expandWildcards("*.none"), Names({"*.none"}));
    }

    void anInterruptEndsTheProcessUnlessDeferred()
    {
        for (const bool isDeferred : {false, true}) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {isDeferred ? u"--defer"_s : u"--interrupt"_s});
            QVERIFY(child.waitForStarted());
            const auto id = static_cast<std::uint64_t>(child.processId());
            QVERIFY(child.waitForFinished());
#ifdef _WIN32
            QCOMPARE(child.exitCode(), isDeferred ? interruptedLater : interruptedAtOnce);
#else
            QCOMPARE(child.exitStatus(), isDeferred ? QProcess::NormalExit : QProcess::CrashExit);
            QCOMPARE(child.exitCode(), isDeferred ? interruptedLater : SIGINT);
#endif
            QVERIFY(!isProcessAlive(id) && isProcessAlive(processId()));
        }
    }

    void aModuleIsLoadedButNotFromTheCurrentFolder()
    {
        QVERIFY(idOf(programFolder()) == idOf(QCoreApplication::applicationDirPath().toStdString()));
        QCOMPARE(reinterpret_cast<int (*)(int)>(loadModuleFunction("tare-test-module", "twice"))(21), 42);
        QVERIFY(failureOf([] { loadModuleFunction("tare-test-module", "thrice"); }).contains("could not be loaded"));

        const QFileInfo module(qt(programFolder() / MODULE));
        QVERIFY(QFile::copy(module.filePath(), u"libplanted."_s + module.suffix()));
        QVERIFY(failureOf([] { loadModuleFunction("planted", "twice"); }).contains("could not be loaded"));
    }
};
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace
} // namespace tare

int main(int argc, char** argv)
{
    tare::prepareProcess();
    if (const std::string_view mode = argc > 1 ? argv[1] : ""; mode == "--interrupt" || mode == "--defer")
        return tare::interruptSelf(mode == "--defer");
    const QCoreApplication application(argc, argv);
    tare::PlatformTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "platformtest.moc"
