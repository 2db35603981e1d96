#include "gui/pages/page.h"

#include "gui/common/forms.h"
#include "ui_drophint.h"

#include <QPointer>
#include <QStackedLayout>

namespace tare {

Page::Page(QueueModel& queue)
    : m_hint(std::make_unique<Ui::DropHint>()), m_stack(new QStackedLayout(this)), m_body(new QWidget), m_queue(queue)
{
    auto* hint = new QWidget;
    m_stack->addWidget(hint);
    m_stack->addWidget(m_body);
    setUpForm(*m_hint, hint);
    m_hint->logo->setPixmap(QIcon(QStringLiteral(":/tare-256.png")).pixmap(QSize(80, 80), devicePixelRatio()));
    connect(m_hint->openFiles, &QPushButton::clicked, this, &Page::filesWanted);
    connect(m_hint->openFolder, &QPushButton::clicked, this, &Page::folderWanted);
    connect(m_hint->sample, &QPushButton::clicked, this, &Page::sampleWanted);
}

Page::~Page() = default;

void Page::showState()
{
    const Intro words = intro();
    setAccessibleName(words.tab);
    m_hint->headline->setText(words.headline);
    m_hint->explanation->setText(words.explanation);
    m_hint->openFiles->setVisible(words.takesFiles);
    m_hint->openFolder->setVisible(words.takesFolders);
    m_hint->sample->setVisible(words.hasSample);
    showBody();
    m_stack->setCurrentIndex(isEmpty() ? 0 : 1);
    Q_EMIT changed();
}

void Page::enqueue(Task task, Report preview, std::function<void(const Report&)> ended)
{
    // Later, since the page may well change the queue in turn.
    const auto onEnd = [self = QPointer(this), ended = std::move(ended)](const Report& report) {
        if (self)
            QTimer::singleShot(0, self, [ended, report] { ended(report); });
    };
    m_queue.add({{.task = std::move(task), .state = JobState::Waiting, .onEnd = onEnd, .report = std::move(preview)}});
}

} // namespace tare
