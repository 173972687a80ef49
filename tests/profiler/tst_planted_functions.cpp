#include "analysis/wording/blame_text.h"
#include "game_folder.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace stepscope::test {

/// Real games with one planted cause each. STEPSCOPE_TRIALS lengthens them.
class PlantedFunctionsTest : public QObject {
    Q_OBJECT

    struct Plant {
        const char* cause;
        const char* name;
        const char* waitedIn = "";
        bool isStripped = false;
    };
    struct Tally {
        int right = 0;
        int wrong = 0;
        int all = 0;
    };

    GameFolder m_folder;

    /// The name in a stripped build: the library call, or else the address that the game has printed.
    static std::string strippedName(const Plant& plant, const QString& output)
    {
        const auto address =
            QRegularExpression(QString::fromLatin1(plant.name) + " is at (\\w+)").match(output);
        return address.hasMatch() ? "stripped+" + address.captured(1).toStdString() : plant.name;
    }

    void tally(const Plant& plant, const QStringList& options, GameFolder::Rights rights, Tally& sum) const
    {
        const int frames = 160 * std::max(qEnvironmentVariableIntValue("STEPSCOPE_TRIALS"), 1) + 16;
        const GameFolder::Run run = m_folder.record(
            QStringList{plant.isStripped ? m_folder.path("stripped") : m_folder.game(),
                        "cause=" + QString::fromLatin1(plant.cause), "frames=" + QString::number(frames)}
                + options,
            rights);
        const std::string name = plant.isStripped ? strippedName(plant, run.output) : plant.name;
        for (const Hitch& hitch : run.plantedHitches()) {
            const Part part = hitch.blame.parts.empty() ? Part() : hitch.blame.parts.front();
            const bool isRight = part.name == name && (plant.isStripped || part.waitedIn == plant.waitedIn);
            // To name only where the frame waited is to say less, and is true.
            const bool isWrong = !isRight && !part.name.empty() && part.name != plant.waitedIn;
            ++sum.all;
            sum.right += isRight ? 1 : 0;
            sum.wrong += isWrong ? 1 : 0;
            if (!isRight)
                qInfo("%s %s: %s", plant.cause, qPrintable(options.join(u' ')), evidenceOf(hitch).c_str());
        }
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!m_folder.maySample())
            QSKIP("This system forbids sampling.");
        QCOMPARE(QProcess::execute("strip", {"-o", m_folder.path("stripped"), m_folder.game()}), 0);
    }

    void nearlyAllGetTheirName()
    {
        constexpr auto plants =
            std::to_array<Plant>({{"early", "autosave"},
                                  {"short", "spawnEnemy"},
                                  {"sleep", "waitForAudio"},
                                  {"lock", "rebuildNavMesh", "waitForWorld"},
                                  {"job", "rebuildNavMesh", "waitForJobs"},
                                  {"queue", "rebuildNavMesh", "waitForJobs"},
                                  {"presenter", "rebuildNavMesh", "waitForFrame"},
                                  {"early", "autosave", "", true},
                                  {"sleep", "usleep", "", true},
                                  {"lock", "rebuildNavMesh", "pthread_mutex_lock", true}});
        Tally sum;
        for (bool isVulkanBusy = false; const Plant& plant : plants) {
            isVulkanBusy = !isVulkanBusy;
            for (const bool isVulkan : {false, true}) {
                const bool isBusy = isVulkan == isVulkanBusy;
                tally(plant,
                      QStringList{QLatin1String(isVulkan ? "screen=vulkan" : "screen=gl"),
                                  QLatin1String(isBusy ? "bystander=1" : "alone=1")},
                      isVulkan ? GameFolder::Rights::Own : GameFolder::Rights::Ordinary, sum);
            }
        }
        qInfo("%d right and %d wrong of %d", sum.right, sum.wrong, sum.all);
        QVERIFY(sum.all >= 100);
        QVERIFY(100 * sum.right >= 95 * sum.all);
        QVERIFY(100 * sum.wrong <= 2 * sum.all);
    }
};

STEPSCOPE_SUITE(PlantedFunctionsTest)

} // namespace stepscope::test

#include "tst_planted_functions.moc"
