#include "driver.h"

#include "gui/library/librarypage.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QInputDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTreeView>

#include <QListWidget>
#include <stdexcept>

using namespace Qt::StringLiterals;

namespace tare {
namespace {

constexpr int patienceMs = 60'000;

void visitRows(const QAbstractItemModel& model, const QModelIndex& parent,
               const std::function<void(const QModelIndex&)>& visit)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        visit(model.index(row, 0, parent));
        visitRows(model, model.index(row, 0, parent), visit);
    }
}

} // namespace

Driver::Driver()
{
    qputenv("LANGUAGE", "en");
    qputenv("TARE", COMMAND_LINE); // for the judge
    m_python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    reset();
}

Driver::~Driver()
{
    m_window.reset();
    m_python.closeWriteChannel();
    m_python.waitForFinished();
    QDir::setCurrent(QDir::rootPath()); // Windows does not remove the current folder
}

void Driver::reset()
{
    m_window.reset();
    QDir previous(m_root.filePath(QString::number(m_resets)));
    const QString base = m_root.filePath(QString::number(++m_resets));
    const QString home = base + u"/home"_s;
    QDir().mkpath(home);
    QDir().mkpath(base + u"/work"_s);
    QDir::setCurrent(base + u"/work"_s);
    previous.removeRecursively();
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR", "TMP", "TEMP"})
        qputenv(variable, QDir::toNativeSeparators(home).toLocal8Bit());
    qputenv("TARE_CONFIG_DIR", QDir::toNativeSeparators(home + u"/tare"_s).toLocal8Bit());
}

void Driver::openWindow()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->show();
    m_window->activateWindow();
    waitUntil([this] { return m_window->windowHandle()->isExposed(); }, "the window");
    goToPage("Convert");
}

void Driver::python(const std::string& code)
{
    if (m_python.state() == QProcess::NotRunning)
        m_python.start(QStringLiteral(PYTHON), {QStringLiteral(JUDGE_SCRIPT)});
    QJsonObject settings;
    for (const char* variable : {"XDG_CONFIG_HOME", "TARE_CONFIG_DIR"})
        settings.insert(QLatin1StringView(variable), qEnvironmentVariable(variable));
    const QJsonArray request{QDir::currentPath(), settings, QString::fromStdString(code)};
    m_python.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    while (!m_python.canReadLine() && m_python.waitForReadyRead(5 * patienceMs)) {
    }
    if (const QByteArray reply = m_python.readLine().trimmed(); reply != "ok")
        throw std::runtime_error("Python: " +
                                 (reply.isEmpty() ? m_python.errorString().toUtf8() : reply).toStdString());
}

QStringList Driver::files(const char* folder)
{
    return QDir(QString::fromUtf8(folder)).entryList(QDir::Files | QDir::Hidden);
}

void Driver::waitUntil(const std::function<bool()>& isMet, const std::string& what)
{
    if (!QTest::qWaitFor(isMet, patienceMs))
        throw std::runtime_error("Waited in vain for " + what);
}

QWidget* Driver::findShown(const char* name) const
{
    QWidget* found = nullptr;
    waitUntil(
        [&] {
            const auto all = m_window->findChildren<QWidget*>(QString::fromUtf8(name));
            const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
            found = shown == all.end() ? nullptr : *shown;
            return found != nullptr;
        },
        name);
    return found;
}

QWidget* Driver::findEnabled(const char* name) const
{
    QWidget* found = findShown(name);
    waitUntil([found] { return found->isEnabled(); }, name + std::string(" to be enabled"));
    return found;
}

QString Driver::text(const char* name) const
{
    const QWidget* found = findShown(name);
    return found->property("text").toString() + found->property("plainText").toString() +
           found->property("currentText").toString();
}

QStringList Driver::table(const char* name) const
{
    const QAbstractItemModel& model = *widget<QAbstractItemView>(name)->model();
    QStringList rows;
    visitRows(model, {}, [&](const QModelIndex& first) {
        QStringList cells;
        for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1))
            cells << cell.data().toString();
        rows << cells.join(u'|');
    });
    return rows;
}

QString Driver::status(int at) const
{
    return m_window->queue().index(at).data(Qt::AccessibleDescriptionRole).toString();
}

void Driver::goToPage(const char* start) const
{
    const auto* places = widget<QListWidget>("places");
    const QList<QListWidgetItem*> found = places->findItems(QString::fromUtf8(start), Qt::MatchStartsWith);
    if (found.isEmpty())
        throw std::runtime_error(std::string("No page ") + start);
    QTest::mouseClick(places->viewport(), Qt::LeftButton, {}, places->visualItemRect(found.first()).center());
}

void Driver::clickRemedy(int at) const
{
    const auto* queue = widget<QAbstractItemView>("queue");
    const QModelIndex index = queue->model()->index(at, 0);
    widget<QAbstractItemView>("queue")->scrollTo(index);
    QTest::mouseClick(queue->viewport(), Qt::LeftButton, {}, queue->visualRect(index).topRight() + QPoint(-45, 12));
    QCoreApplication::processEvents();
}

void Driver::goToView(const char* tab) const
{
    auto* tabs = widget<QTabBar>("viewTabs");
    for (int at = 0; at < tabs->count(); ++at) {
        if (tabs->tabText(at).startsWith(QString::fromUtf8(tab))) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(at).center());
            return;
        }
    }
    throw std::runtime_error(std::string("No tab ") + tab);
}

void Driver::drop(const std::vector<const char*>& names, const char* target) const
{
    QList<QUrl> urls;
    for (const char* name : names)
        urls << QUrl::fromLocalFile(QDir::current().filePath(QString::fromUtf8(name)));
    QMimeData data;
    data.setUrls(urls);
    const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> at(
        widget(target)->mapTo(m_window.get(), QPoint(20, 20)));
    // With Shift held, a file manager offers to move the files.
    QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent event(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(m_window.get(), &enter);
    QApplication::sendEvent(m_window.get(), &event);
    if (!enter.isAccepted() || event.dropAction() != Qt::CopyAction)
        throw std::runtime_error("The drop was not taken as a copy");
}

void Driver::click(const char* name) const
{
    QWidget* target = findEnabled(name);
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(8, target->height() / 2));
}

void Driver::choose(const char* name, const char* start) const
{
    auto* box = dynamic_cast<QComboBox*>(findEnabled(name));
    int wanted = -1;
    waitUntil([&] { return (wanted = box->findText(QString::fromUtf8(start), Qt::MatchStartsWith)) >= 0; }, start);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(wanted, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Driver::type(const char* name, const char* text) const
{
    QWidget* field = findEnabled(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, QString::fromUtf8(text));
}

void Driver::select(const char* view, const char* end, Qt::KeyboardModifiers modifiers) const
{
    auto* rows = widget<QAbstractItemView>(view);
    QModelIndex found;
    waitUntil(
        [&] {
            visitRows(*rows->model(), {}, [&](const QModelIndex& index) {
                if (!found.isValid() && index.data().toString().endsWith(QString::fromUtf8(end)))
                    found = index;
            });
            return found.isValid();
        },
        end);
    rows->scrollTo(found);
    const QRect box = rows->visualRect(found);
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, modifiers,
                      QPoint(std::min(box.right() - 4, box.left() + 200), box.center().y()));
    QCoreApplication::processEvents();
}

void Driver::editCell(const char* view, const char* end, const char* text) const
{
    select(view, end);
    QTest::keyClick(widget(view), Qt::Key_Return);
    QWidget* editor = nullptr;
    for (QWidget* child :
         widget<QAbstractItemView>(view)->viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        editor = child->isVisible() ? child : editor;
    if (!editor)
        throw std::runtime_error("The row cannot be edited");
    QTest::keyClicks(editor, QString::fromUtf8(text));
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Driver::trigger(const char* action) const
{
    auto* found = m_window->findChild<QAction*>(QString::fromUtf8(action));
    waitUntil([found] { return found && found->isEnabled(); }, action);
    found->trigger();
}

void Driver::answer(const char* text) const
{
    QTimer::singleShot(5, m_window.get(), [this, text] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* input = qobject_cast<QInputDialog*>(dialog)) {
            input->setTextValue(QString::fromUtf8(text));
            input->accept();
        } else if (const auto* question = qobject_cast<QMessageBox*>(dialog)) {
            const auto buttons = question->buttons();
            (*std::ranges::find(buttons, QString::fromUtf8(text), [](const QAbstractButton* button) {
                return button->text().remove(u'&');
            }))->click();
        } else {
            answer(text);
        }
    });
}

void Driver::settle() const
{
    const QueueModel& queue = m_window->queue();
    waitUntil(
        [&] {
            return !m_window->findChild<LibraryPage*>()->isScanning() && !queue.isReading() &&
                   std::ranges::none_of(queue.rows(), &QueueRow::isActive);
        },
        "the queue");
    QTest::qWait(40); // the widgets follow the queue a moment later
}

void Driver::startAndWait() const
{
    click("start");
    settle();
}

void testModelsOf(const MainWindow& window)
{
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        if ((view->inherits("QTreeView") && !view->inherits("QTreeWidget")) || view->objectName() == u"queue")
            new QAbstractItemModelTester(view->model(), view->model());
    }
}

} // namespace tare
