#include "gui/sidebar.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "ui_sidebar.h"

#include <QStyledItemDelegate>

namespace tare {
namespace {

enum class Place : std::uint8_t { Page, Folder, AddFolder, Heading };
constexpr int placeRole = Qt::UserRole;
constexpr int numberRole = Qt::UserRole + 1;
constexpr int glyphRole = Qt::UserRole + 2;
constexpr int sizeRole = Qt::UserRole + 3;
constexpr int markedRole = Qt::UserRole + 4;
constexpr int firstTool = 2;

class PlaceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto place = static_cast<Place>(index.data(placeRole).toInt());
        const bool isMarked = index.data(markedRole).toBool();
        const bool isCurrent = place == Place::Page && isMarked;
        const bool hasKeys = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QColor accent = option.palette.color(QPalette::Accent);
        if (place != Place::Heading && (isCurrent || hasKeys || option.state.testFlag(QStyle::State_MouseOver)))
            fillRounded(*painter, option.rect.adjusted(0, 1, 0, -1), 7, withAlpha(accent, isCurrent ? 42 : 16),
                        hasKeys ? accent : QColor(Qt::transparent));
        QRect rest = option.rect.adjusted(place == Place::Folder || place == Place::AddFolder ? 22 : 9,
                                          place == Place::Heading ? 12 : 0, -8, 0);
        const Tone tone = place >= Place::AddFolder ? Tone::Muted : Tone::Plain;
        const QColor color = colorOf(isCurrent ? Tone::Link : tone);
        if (place != Place::Heading) {
            paintIcon(*painter, QRect(rest.topLeft(), QSize(place == Place::Page ? 18 : 15, rest.height())),
                      index.data(glyphRole).toByteArray().constData(), color);
            rest.setLeft(rest.left() + (place == Place::Page ? 27 : 22));
        }
        const QString size = index.data(sizeRole).toString();
        painter->setFont(option.font);
        painter->setPen(colorOf(Tone::Muted));
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter, size);
        painter->setFont(isMarked || place == Place::Heading ? emphasized(option.font) : option.font);
        painter->setPen(color);
        painter->drawText(rest, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            rest.width() - option.fontMetrics.horizontalAdvance(size)));
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr std::array air{17, 11, 11, 24};
        return {0, option.fontMetrics.height() + air[index.data(placeRole).toUInt()]};
    }
};

} // namespace

SideBar::SideBar(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SideBar>())
{
    setUpForm(*m_ui, this, [this] { fill(); });
    setBackgroundRole(QPalette::AlternateBase);
    m_ui->logo->setPixmap(QIcon(QStringLiteral(":/tare-256.png")).pixmap(QSize(28, 28), devicePixelRatio()));
    m_ui->places->viewport()->setAutoFillBackground(false);
    m_ui->places->setItemDelegate(new PlaceDelegate(this));
    m_ui->places->addAction(m_ui->forgetAction);
    connect(m_ui->places, &QListWidget::itemClicked, this, &SideBar::act);
    connect(m_ui->places, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) // a click has acted already
            act(item);
    });
    connect(m_ui->places, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_ui->forgetAction->setVisible(item && static_cast<Place>(item->data(placeRole).toInt()) == Place::Folder);
    });
    connect(m_ui->forgetAction, &QAction::triggered, this, [this] {
        Q_EMIT folderForgotten(Path(m_folders.at(m_ui->places->currentItem()->data(numberRole).toUInt()).path));
    });
    connect(m_ui->openTrash, &QPushButton::clicked, this, &Dialogs::showTrash);
    m_ui->forgetAction->setVisible(false);
    setDisk({}, 0, 0);
    setInTrash(0);
}

SideBar::~SideBar() = default;

void SideBar::setPage(int page, const QString& name, const char* icon)
{
    m_pages.resize(std::max(m_pages.size(), static_cast<std::size_t>(page) + 1));
    if (std::exchange(m_pages[static_cast<std::size_t>(page)], {name, icon}).first != name)
        fill();
}

void SideBar::setCurrentPage(int page)
{
    if (std::exchange(m_current, page) != page)
        fill();
}

void SideBar::setFolders(const std::vector<Folder>& folders)
{
    if (std::exchange(m_folders, folders) != folders)
        fill();
}

void SideBar::setDisk(const QString& name, std::uint64_t bytes, std::uint64_t freeBytes)
{
    m_ui->diskBox->setVisible(bytes > 0);
    m_ui->diskName->setText(name);
    m_ui->diskFree->setText(tr("%1 free").arg(shownBytes(freeBytes)));
    m_ui->diskUse->setValue(bytes == 0 ? 0
                                       : qRound(m_ui->diskUse->maximum() *
                                                (1 - (static_cast<double>(freeBytes) / static_cast<double>(bytes)))));
}

void SideBar::setInTrash(std::uint64_t bytes)
{
    m_ui->trashBox->setVisible(bytes > 0);
    m_ui->inTrash->setText(tr("%1 in the trash").arg(shownBytes(bytes)));
}

/// The items are used again, since one of them may be in the middle of its click.
void SideBar::fill()
{
    QListWidget* list = m_ui->places;
    int row = 0;
    int widest = 0;
    const auto add = [&](Place place, int number, const QString& text, const char* glyph, bool isMarked) {
        QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
        ++row;
        item->setText(text);
        item->setFlags(place == Place::Heading ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setToolTip({});
        for (const auto& [role, value] : std::map<int, QVariant>{{placeRole, std::to_underlying(place)},
                                                                 {numberRole, number},
                                                                 {glyphRole, QByteArray(glyph)},
                                                                 {sizeRole, {}},
                                                                 {markedRole, isMarked}})
            item->setData(role, value);
        widest =
            std::max(widest, place == Place::Folder ? 0 : QFontMetrics(emphasized(font())).horizontalAdvance(text));
        return item;
    };
    for (int page = 0; const auto& [name, icon] : m_pages) {
        if (page == firstTool)
            add(Place::Heading, 0, tr("Tools"), "", false);
        add(Place::Page, page, name, icon, page == m_current);
        if (page++ > 0)
            continue;
        for (int number = 0; const Folder& folder : m_folders) {
            QListWidgetItem* item =
                add(Place::Folder, number++, shownName(folder.path), "folder", folder.isShown && m_current == 0);
            item->setData(sizeRole, folder.bytes == 0 ? QString() : shownBytes(folder.bytes));
            item->setToolTip(plainToolTip(shown(folder.path.string())));
        }
        add(Place::AddFolder, 0, tr("Add a folder…"), "add", false);
    }
    while (list->count() > row)
        delete list->takeItem(row);
    list->doItemsLayout();
    setFixedWidth(std::clamp(widest + 72, 176, 240));
}

void SideBar::act(const QListWidgetItem* item)
{
    const int number = item->data(numberRole).toInt();
    switch (static_cast<Place>(item->data(placeRole).toInt())) {
    case Place::Page: Q_EMIT pageChosen(number); break;
    case Place::Folder: Q_EMIT folderChosen(Path(m_folders.at(static_cast<std::size_t>(number)).path)); break;
    case Place::AddFolder: Q_EMIT folderWanted(); break;
    case Place::Heading: break;
    }
}

} // namespace tare
