#include "gui/common/optionsform.h"

#include "base/strings.h"
#include "gui/common/forms.h"
#include "gui/common/pathedit.h"
#include "gui/common/qtext.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QVBoxLayout>

namespace tare {
namespace {

QString controlNameOf(std::string_view key)
{
    QString name = QString::fromLatin1(key);
    for (qsizetype dash = 0; (dash = name.indexOf(u'-')) >= 0;)
        name.replace(dash, 2, name[dash + 1].toUpper());
    return name;
}

const char* textPropertyOf(const QWidget* field)
{
    return field->inherits("QLineEdit") ? "text" : "plainText";
}

QString titleOf(Option::Section section)
{
    const std::array titles{QString(), OptionsForm::tr("Tensors"), OptionsForm::tr("Diffusion models"),
                            OptionsForm::tr("Output file"), OptionsForm::tr("Work")};
    return titles[static_cast<std::size_t>(section)];
}

QComboBox* makeBox(const std::vector<std::string>& words)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    for (const std::string& word : words)
        box->addItem(QString(), QString::fromStdString(word));
    return box;
}

QPlainTextEdit* makeLines(int height)
{
    auto* lines = new QPlainTextEdit;
    lines->setTabChangesFocus(true);
    lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lines->setFixedHeight(height);
    return lines;
}

void showWords(QComboBox* box, const Option& option)
{
    box->setPlaceholderText(OptionsForm::tr("Mixed"));
    for (const Option::Word& word :
         option.kind == Option::Kind::Word ? std::span(option.words) : std::span<const Option::Word>())
        box->setItemText(box->findData(QString::fromStdString(word.text)),
                         word.label.empty() ? shown(word.text) : shown(word.label));
}

} // namespace

void OptionsForm::build(unsigned command, Sections sections, const std::set<std::string_view>& ownLists)
{
    m_command = command;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    setFocusPolicy(Qt::TabFocus); // for now, so that the controls can follow it in the tab order
    QWidget* before = this;
    for (const Option* option : optionsOf(command)) {
        const bool isMain = option->section == Option::Section::Main;
        if ((option->withoutControl & command) != 0 ||
            (sections != Sections::All && isMain != (sections == Sections::Main)))
            continue;
        if (sections == Sections::Further && !m_titles.contains(option->section)) {
            m_titles[option->section] = addLabel();
            m_titles[option->section]->setProperty("look", QStringLiteral("strong"));
            m_titles[option->section]->setMinimumHeight(30);
        }
        QLabel* label = option->kind == Option::Kind::Switch ? nullptr : addLabel();
        QWidget* widget = makeControl(*option, ownLists.contains(option->key));
        widget->setObjectName(controlNameOf(option->key));
        column->addWidget(widget);
        if (label)
            label->setBuddy(widget);
        setTabOrder(std::exchange(before, widget), widget);
        m_controls.push_back({option, widget, label});
    }
    setFocusPolicy(Qt::NoFocus);
    finishForm(this);
    showTexts();
    whenLookChanges(this, [this] { showTexts(); });
}

QLabel* OptionsForm::addLabel()
{
    auto* label = new QLabel;
    label->setWordWrap(true);
    label->setMinimumHeight(21);
    label->setAlignment(Qt::AlignBottom | Qt::AlignLeading);
    layout()->addWidget(label);
    return label;
}

QWidget* OptionsForm::makeControl(const Option& option, bool isOwnList)
{
    const auto announcing = [this](auto* widget, auto signal) {
        connect(widget, signal, this, &OptionsForm::changed);
        return widget;
    };
    if (isOwnList)
        return makeBox({});
    if (option.kind == Option::Kind::Word) {
        std::vector<std::string> words = option.wordTexts(m_command);
        if (option.words.front().text.empty())
            words.insert(words.begin(), "");
        return announcing(makeBox(words), &QComboBox::currentIndexChanged);
    }
    if (option.kind == Option::Kind::Switch)
        return announcing(new QCheckBox, &QCheckBox::toggled);
    if (option.kind == Option::Kind::List)
        return announcing(makeLines((2 * fontMetrics().lineSpacing()) + 14), &QPlainTextEdit::textChanged);
    if (option.kind == Option::Kind::Number) {
        auto* number = new QSpinBox;
        number->setRange(option.example.empty() ? 1 : 0, 9999);
        return announcing(number, &QSpinBox::valueChanged);
    }
    QLineEdit* line = option.kind == Option::Kind::Text ? new QLineEdit : new PathEdit;
    line->setProperty("folder", option.kind == Option::Kind::Folder);
    return announcing(line, &QLineEdit::textEdited);
}

void OptionsForm::showTexts()
{
    for (const auto& [section, title] : m_titles)
        title->setText(titleOf(section));
    for (const auto& [option, widget, label] : m_controls) {
        (label ? label : widget)->setProperty("text", shown(option->label));
        widget->setToolTip(plainToolTip(shown(option->hint.empty() ? option->help : option->hint)));
        if (auto* box = qobject_cast<QComboBox*>(widget))
            showWords(box, *option);
        else if (!option->example.empty())
            widget->setProperty(option->kind == Option::Kind::Number ? "specialValueText" : "placeholderText",
                                shown(option->example));
    }
}

const OptionsForm::Control& OptionsForm::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_controls, key, [](const Control& one) { return one.option->key; });
    return m_controls.at(static_cast<std::size_t>(found - m_controls.begin()));
}

void OptionsForm::setShown(std::string_view key, bool isShown)
{
    find(key).widget->setVisible(isShown);
    if (QLabel* label = find(key).label)
        label->setVisible(isShown);
}

GivenOptions OptionsForm::given() const
{
    GivenOptions given;
    for (const auto& [option, widget, label] : m_controls) {
        const Option::Values values = valuesIn(widget);
        const bool isDefault = values.empty() || (option->kind == Option::Kind::Switch && values.front() == "false") ||
                               (option->kind == Option::Kind::Word && values.front() == option->words.front().text);
        const bool isHidden = widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
        if (!isDefault && !isHidden && widget->isEnabledTo(this))
            given.values.emplace(option->key, values);
    }
    return given;
}

Option::Values valuesIn(const QWidget* control)
{
    if (const auto* box = qobject_cast<const QComboBox*>(control))
        return {box->currentData().toString().toStdString()};
    if (const auto* check = qobject_cast<const QCheckBox*>(control))
        return {check->isChecked() ? "true" : "false"};
    if (const auto* number = qobject_cast<const QSpinBox*>(control))
        return number->value() == 0 ? Option::Values() : Option::Values{std::to_string(number->value())};
    if (const auto* edit = qobject_cast<const PathEdit*>(control))
        return edit->path().empty() ? Option::Values() : Option::Values{edit->path().string()};
    return linesOf(control->property(textPropertyOf(control)).toString());
}

void showValues(QWidget* control, const std::optional<Option::Values>& values)
{
    const QSignalBlocker quiet(control);
    const QString text = QString::fromStdString(join(values.value_or(Option::Values()), "\n"));
    if (auto* box = qobject_cast<QComboBox*>(control)) {
        box->setCurrentIndex(values ? box->findData(text) : -1);
    } else if (auto* check = qobject_cast<QCheckBox*>(control)) {
        const Qt::CheckState state = text == u"true" ? Qt::Checked : Qt::Unchecked;
        check->setCheckState(values ? state : Qt::PartiallyChecked);
        check->setTristate(!values);
    } else if (auto* number = qobject_cast<QSpinBox*>(control)) {
        number->setValue(text.toInt());
    } else if (valuesIn(control) != values.value_or(Option::Values())) {
        control->setProperty(textPropertyOf(control), text);
    }
}

} // namespace tare
