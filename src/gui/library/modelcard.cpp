#include "gui/library/modelcard.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "gui/library/librarylook.h"
#include "ui_modelcard.h"

#include <QClipboard>
#include <QMenu>

namespace tare {
namespace {

void showInTone(QLabel* label, const QString& text, Tone tone)
{
    QPalette colors;
    for (const auto role : {QPalette::WindowText, QPalette::Text})
        colors.setColor(role, colorOf(tone));
    label->setPalette(colors);
    label->setText(text);
    label->setHidden(text.isEmpty());
}

/// Names have no spaces to wrap at.
QString breakable(QString name)
{
    for (const QChar separator : {u'_', u'/', u'\\'})
        name.replace(separator, separator + QStringLiteral("\u200B"));
    return name;
}

} // namespace

ModelCard::ModelCard(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ModelCard>())
{
    setUpForm(*m_ui, this);
    m_ui->scroll->viewport()->setAutoFillBackground(false);
    m_ui->scrollContent->setAutoFillBackground(false);
    auto* menu = new QMenu(this);
    menu->addActions(modelActions());
    m_ui->actions->setMenu(menu);
    for (int wish = std::to_underlying(Wish::Convert); const QAction* action : modelActions())
        connect(action, &QAction::triggered, this, [this, own = static_cast<Wish>(wish++)] { Q_EMIT wished(own); });
    connect(m_ui->act, &QPushButton::clicked, this, [this] { Q_EMIT wished(m_mainWish); });
    connect(m_ui->copyTags, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_tagText); });
}

ModelCard::~ModelCard() = default;

/// In the order of Wish.
QList<QAction*> ModelCard::modelActions() const
{
    return {m_ui->convertAction, m_ui->bakeAction,    m_ui->verifyAction,
            m_ui->compareAction, m_ui->salvageAction, m_ui->revealAction};
}

void ModelCard::showModel(const LibraryModel* model, const Check* check, std::size_t selected, Previews& previews)
{
    setVisible(model != nullptr);
    for (QAction* action : modelActions())
        action->setEnabled(model != nullptr);
    if (!model)
        return;
    m_ui->preview->setPicture(
        previews.get(model->notes.preview, QSize(width() - 20, width() / 2) * devicePixelRatio()));
    m_ui->modelName->setText(breakable(shown(model->name)));
    const Identity& identity = model->identity;
    m_ui->facts->setText(
        dotted({model->format ? shown(describe(identity.kind)) : QString(), shown(identity.family),
                identity.rank == 0 ? QString() : tr("rank %1").arg(identity.rank), shownBytes(model->bytes)}));
    showVerdict(*model, check);
    showParticulars(*model);
    const bool canSalvage = check ? check->canBeSalvaged : model->problem && model->problem->missingBytes > 1;
    m_ui->bakeAction->setEnabled(selected > 1 || model->identity.kind == ModelKind::Lora);
    m_ui->salvageAction->setEnabled(canSalvage);
    m_ui->compareAction->setEnabled(selected == 2 || (selected <= 1 && !model->duplicateOf.empty()));
    showButton(*model, canSalvage);
}

void ModelCard::showVerdict(const LibraryModel& model, const Check* check)
{
    if (model.danger)
        showInTone(m_ui->safety, shown(model.danger->explanation()), Tone::Error);
    else if (model.safety == LibraryModel::Safety::Pickle)
        showInTone(m_ui->safety, tr("A pickle: loading it can run code"), Tone::Warning);
    else
        showInTone(m_ui->safety, model.format ? tr("%1: holds no code").arg(shown(model.format->title())) : QString(),
                   Tone::Success);
    if (model.problem)
        showInTone(m_ui->verdict, shown(model.problem->cause), Tone::Damage);
    else if (check && !model.danger)
        showInTone(m_ui->verdict, shown(check->verdict()),
                   check->status == Check::Status::Sound ? Tone::Success : Tone::Damage);
    else
        showInTone(m_ui->verdict,
                   model.obstacle.empty() ? QString() : tr("It stays as it is. %1").arg(shown(model.obstacle)),
                   Tone::Muted);
}

void ModelCard::showParticulars(const LibraryModel& model)
{
    constexpr std::size_t mostTags = 8;
    QStringList tags;
    for (const auto& [tag, count] : model.notes.tags | std::views::take(mostTags))
        tags << shown(tag) + QStringLiteral("  ") + QString::number(count);
    m_tagText = shown(join(std::views::keys(model.notes.tags), ", "));
    m_ui->tags->setTags(tags);
    m_ui->tagsBox->setVisible(!tags.isEmpty());

    const auto below = [&model](const Path& path) { return path.lexically_proximate(model.root).string(); };
    const auto endingOf = [&model](const Path& path) {
        const std::string name = path.filename().string();
        return name.substr(std::min(name.size(), splitName(model.name).stem.size()));
    };
    QStringList lines;
    const auto add = [&lines](const QString& pattern, const std::string& value) {
        if (!value.empty())
            lines << pattern.arg(breakable(shown(value)));
    };
    add(tr("Trigger: %1"), join(model.notes.triggers, ", "));
    add(tr("Folder: %1"), model.subfolder.string());
    add(tr("Beside it: %1"), join(std::views::transform(model.sidecars, endingOf), ", "));
    add(tr("The same as: %1"), model.duplicateOf.empty() ? "" : below(model.duplicateOf));
    add(tr("Also named: %1"), join(std::views::transform(model.otherNames, below), ", "));
    showInTone(m_ui->particulars, lines.join(u'\n'), Tone::Muted);
}

void ModelCard::showButton(const LibraryModel& model, bool canSalvage)
{
    m_mainWish = model.offers.empty() ? Wish::Convert : Wish::Review;
    QString label = tr("Convert…");
    if (canSalvage) {
        m_mainWish = Wish::Salvage;
        label = tr("Salvage…");
    } else if (!model.offers.empty()) {
        const QStringList labels{
            tr("Disarm…"),
            tr("Make safe…"),
            tr("Shrink…"),
            tr("Remove…"),
            tr("Remove…"),
            tr("Remove…"),
            tr("Halve to %1…").arg(shownBytes(model.bytes - std::min(model.bytes, model.saving())))};
        label = labels[std::to_underlying(model.offers.front().remedy)];
    }
    m_ui->act->setText(label);
}

} // namespace tare
