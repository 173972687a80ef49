#include "finding_of.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace stepscope::test {
namespace {

QJsonObject adviceFor(const QString& path, const QStringList& options = {})
{
    return runStepscope(QStringList{"advise", path, "--json"} + options).json();
}

QStringList valuesOf(const QJsonObject& advice, const QString& key)
{
    QStringList values;
    for (const auto& finding : advice["findings"].toArray())
        values << finding.toObject()[key].toVariant().toString();
    return values;
}

bool hasPeriod(const QJsonObject& advice, double seconds)
{
    return std::ranges::any_of(advice["findings"].toArray(), [&](const QJsonValue& finding) {
        return finding["kind"] == "periodic_hitch"
            && std::abs(finding["period_s"].toDouble() / seconds - 1) <= 0.15;
    });
}

/// The first key of `wanted` in which the segment at its "at_s" differs. A cap may be 2 % off.
QString differenceFromSegment(const QJsonObject& advice, QJsonObject wanted)
{
    const double second = wanted.take("at_s").toDouble();
    const QJsonArray segments = advice["segments"].toArray();
    const QJsonValue found = *std::ranges::find_if(
        segments, [&](const QJsonValue& segment) { return segment["to_s"].toDouble() >= second; });
    for (const QString& key : wanted.keys()) {
        const QJsonValue value = wanted.value(key);
        if (value.isDouble() ? std::abs(found[key].toDouble() / value.toDouble() - 1) > 0.02
                             : found[key] != value)
            return QStringLiteral("%1 at %2 s").arg(key).arg(second);
    }
    return {};
}

QJsonObject corpusAdvice(const QString& name)
{
    return adviceFor(referencePath("corpus/" + name + ".gz"));
}

} // namespace

class KnownCauses : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (referencePath("causes").isEmpty())
            QSKIP("The reference files are not here");
    }

    void eachGetsItsFindings_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QString& folder : QStringList{"causes/", "advice/", "display/"}) {
            const QJsonObject cases =
                QJsonDocument::fromJson(contentsOf(referencePath(folder + "expected.json"))).object();
            QVERIFY(!cases.isEmpty());
            for (const QString& file : cases.keys())
                QTest::newRow(qPrintable(folder + file)) << cases[file].toObject();
        }
    }

    void eachGetsItsFindings()
    {
        QFETCH(const QJsonObject, expected);
        const auto listOf = [&](const char* key) {
            return expected[QLatin1String(key)].toVariant().toStringList();
        };
        const QJsonObject advice =
            adviceFor(referencePath(QLatin1String(QTest::currentDataTag())), listOf("args"));
        const QStringList kinds = valuesOf(advice, "kind");
        QVERIFY(!advice["summary"].toString().isEmpty());
        for (const QString& kind : listOf("has"))
            QVERIFY2(kinds.contains(kind), qPrintable(kinds.join(' ')));
        for (const QString& kind : listOf("lacks"))
            QVERIFY2(!kinds.contains(kind), qPrintable(kinds.join(' ')));
        for (const QString& period : listOf("periods_s"))
            QVERIFY(hasPeriod(advice, period.toDouble()));
        if (expected.contains("periods_s"))
            QCOMPARE(kinds.count("periodic_hitch"), listOf("periods_s").size());
        if (expected.contains("period_s"))
            VERIFY_NEAR(findingOf(advice, listOf("has").front())["period_s"].toDouble()
                            / expected["period_s"].toDouble(),
                        1, 0.1);
        if (const double cap = advice["recommendation"]["target_fps"].toDouble();
            expected.contains("target_fps"))
            QVERIFY(cap >= expected["target_fps"][0].toDouble()
                    && cap <= expected["target_fps"][1].toDouble());
        if (expected.contains("series"))
            QVERIFY(valuesOf(advice, "series").contains(expected["series"].toString()));
        if (expected.contains("names"))
            VERIFY_CONTAINS(valuesOf(advice, "name").join('\n'), expected["names"].toString());
        if (expected.contains("usual"))
            VERIFY_CONTAINS(advice["usual_frame"]["parts"][0]["name"].toString(),
                            expected["usual"].toString());
        if (expected["rough"].toBool())
            QVERIFY(
                (QStringList{"noticeable", "rough"}).contains(advice["verdict"]["smoothness"].toString()));
        for (const auto& wanted : expected["segments"].toArray())
            QCOMPARE(differenceFromSegment(advice, wanted.toObject()), QString());
        if (expected["healthy"].toBool())
            QVERIFY(!valuesOf(advice, "severity").contains("fault"));
        if (expected.contains("causes")) {
            QJsonObject causes;
            for (const auto& hitch : advice["hitches"].toArray())
                causes[QString::number(hitch.toObject()["frame"].toInt())] = hitch.toObject()["cause"];
            QCOMPARE(causes, expected["causes"].toObject());
        }
    }

    void aGodotGameGetsBothPeriodsAndKeepsItsStep()
    {
        for (const QStringList& options :
             {QStringList(), QStringList{"--engine", "godot"}, QStringList{"--engine", "unity"}}) {
            const QJsonObject advice = adviceFor(referencePath("causes/godot-recording.csv"), options);
            QVERIFY(hasPeriod(advice, 2) && hasPeriod(advice, 5.5));
            QCOMPARE(valuesOf(advice, "kind").count("periodic_hitch"), 2);
            QVERIFY(valuesOf(advice, "name").contains("FixedUpdate"));
            QVERIFY(advice["recommendation"].isNull());
            VERIFY_NEAR(advice["profile"]["fixed_time_ms"].toDouble(), 1000.0 / 60, 1e-5);
        }
    }

    /// The faults were read off each capture's charts by a model. The rest have none.
    void realCapturesGetTheirFaultsAndNoOthers()
    {
        const QMap<QString, QString> faults{
            {"capframex-1.7.0-judgment.json", "display_stutter queued_frames"},
            {"frameview-witcher3-a.csv", "queued_frames stray_hitches"},
            {"fraps-resaved-planetside2.csv", "slow_stretch stray_hitches"},
            {"presentmon-1.x-farcry.csv", "display_stutter"},
            {"unity-profile-analyzer.csv", "stray_hitches"}};
        const QDir folder(referencePath("captures/files"));
        for (const QString& file : folder.entryList(QDir::Files)) {
            const QJsonObject advice = adviceFor(folder.filePath(file));
            QVERIFY2(!advice["summary"].toString().isEmpty(), qPrintable(file));
            QStringList found;
            for (const auto& finding : advice["findings"].toArray()) {
                if (finding.toObject()["severity"] == "fault")
                    found << finding.toObject()["kind"].toString();
            }
            found.sort();
            found.removeDuplicates();
            QCOMPARE(file + ": " + found.join(' '), file + ": " + faults.value(file));
        }
    }

    void aQueueAbsorbsLatePresentsBehindABusyGpu()
    {
        const QJsonObject advice = corpusAdvice("ocat-sam-ssaa4.csv");
        QCOMPARE(advice["verdict"]["limit"].toString(), "gpu");
        QCOMPARE(advice["verdict"]["smoothness"].toString(), "smooth");
        for (const auto& hitch : advice["hitches"].toArray())
            QVERIFY(hitch.toObject()["cause"] != "gpu" && hitch.toObject()["finding"] == "repaid_frames");
    }

    void aCapThatIsBeingChangedIsCalledSo()
    {
        const QJsonObject advice = corpusAdvice("frameview21-deathstranding.csv");
        for (const auto& [second, fps] : {std::pair(2, 167), {5, 144}, {9, 120}, {12, 60}, {16, 30}})
            QCOMPARE(differenceFromSegment(advice, {{"at_s", second}, {"cap_fps", fps}}), QString());
        QVERIFY(advice["verdict"]["cap_fps"].isNull());
        VERIFY_CONTAINS(advice["summary"].toString(), "a cap that changes");
        QCOMPARE(findingOf(advice, "stray_hitches")["figures"]["hitches"].toInt(), 11);
        QVERIFY(!valuesOf(advice, "kind").contains("slow_stretch"));
    }

    void theCorpusGetsWhatIsTrueOfIt()
    {
        const QJsonObject aurora = corpusAdvice("aurora-base.csv");
        QCOMPARE(aurora["usual_frame"]["parts"][0]["name"].toString(), "text_update_ms");
        QCOMPARE(aurora["hitches"][0]["name"].toString(), "text_update_ms");

        const QJsonObject video = corpusAdvice("devtools-video.json");
        QCOMPARE(differenceFromSegment(video, {{"at_s", 2}, {"kind", "idle"}}), QString());
        VERIFY_NEAR(video["verdict"]["cap_fps"].toDouble(), 120, 2.4);
        QVERIFY(!valuesOf(video, "severity").contains("fault"));

        const QJsonValue loads = findingOf(corpusAdvice("pm-3dmark-pulsed.csv"), "loading");
        QCOMPARE(loads["figures"]["count"].toInt(), 46);
        VERIFY_NEAR(loads["period_s"].toDouble(), 77.6, 0.1);

        const QJsonValue first = corpusAdvice("pm-minecraft-a.csv").value("findings")[0];
        VERIFY_NEAR(first["period_s"].toDouble(), 2, 0.05);
        VERIFY_NEAR(first["figures"]["typical_ms"].toDouble(), 77, 2);
        VERIFY_CONTAINS(first["suspicion"].toString(), "CPU");

        const QJsonValue halving = findingOf(corpusAdvice("pm-minecraft-c.csv"), "vsync_halving");
        VERIFY_NEAR(halving["figures"]["to_s"].toDouble(), 19, 1);

        const QJsonValue stops = findingOf(corpusAdvice("afterburner-warthunder.hml"), "freeze");
        QCOMPARE(stops["figures"]["count"].toInt(), 2);
        VERIFY_NEAR(stops["figures"]["length_s"].toDouble(), 14, 1.5);

        const QJsonObject siege = corpusAdvice("pm-r6siege.csv");
        QCOMPARE(differenceFromSegment(siege, {{"at_s", 70}, {"kind", "loading"}}), QString());
        VERIFY_NEAR(siege["verdict"]["avg_fps"].toDouble(), 79.1, 0.2);

        const QJsonObject rivals = corpusAdvice("nvapp-rivals-compiling.csv");
        VERIFY_CONTAINS(rivals["summary"].toString(), "1 % low");
        VERIFY_CONTAINS(findingOf(rivals, "slow_stretch")["evidence"].toString(), "GPU load");
    }

    /// Their names say whether their owner had set a cap.
    void frameViewLogsKeepTheirCapsAndLoseTheirRecordersStart()
    {
        const QDir folder(referencePath("corpus/frameview"));
        int starts = 0;
        for (const QString& file : folder.entryList(QDir::Files)) {
            const QJsonObject advice = adviceFor(folder.filePath(file));
            QVERIFY2((advice["verdict"]["limit"] == "cap") == file.contains("-cap."), qPrintable(file));
            starts += advice["segments"][0]["kind"] == "start" ? 1 : 0;
        }
        // So many are composed by the desktop for their first two seconds only.
        QCOMPARE(starts, 30);
    }

    void aLogOfPacedPresentsCannotBlameTheCpu()
    {
        const QJsonObject advice = corpusAdvice("frameview/18-like-a-dragon-gaiden-uncapped.csv");
        VERIFY_NEAR(advice["findings"][0]["figures"]["worst_ms"].toDouble(), 81.8, 0.1);
        QVERIFY(advice["findings"][0]["suspicion"].isNull());
    }

    void theDisplaysFiguresAreThoseOfAllThePlay()
    {
        const auto figuresIn = [](const QString& name) {
            return findingOf(corpusAdvice("frameview/" + name), "display_stutter")["figures"];
        };
        VERIFY_NEAR(figuresIn("38-control-uncapped.csv")["gap_ms"].toDouble(), 28.9, 0.1);
        QVERIFY(figuresIn("08-cyberpunk-uncapped.csv")["share_pct"].toDouble() > 90);
        VERIFY_CONTAINS(
            adviceFor(referencePath("captures/files/presentmon-head-gold5.csv"))["summary"].toString(),
            "never shown");
    }

    void aGapOnTheDisplayIsNotCalledAHitch()
    {
        VERIFY_CONTAINS(corpusAdvice("frameview/01-alan-wake-2-cap.csv")["summary"].toString(),
                        "one gap of 28.9 ms on the display");
        VERIFY_CONTAINS(findingOf(adviceFor(referencePath("captures/files/ocat-metro.csv")),
                                  "recording_start")["evidence"]
                            .toString(),
                        "takes 17.9 ms");
    }

    void aSentenceIsNotLeftToMislead_data()
    {
        QTest::addColumn<QByteArray>("words");
        for (const auto& [file, words] :
             {std::pair("captures/files/frameview-witcher3-a.csv", "31 presents came late"),
              {"captures/files/presentmon-captureapp-apex-first3000.csv", "busy for 7.9 ms a frame there"},
              {"corpus/frameview/10-cyberpunk-cap.csv.gz", "A hitch of 54.7 ms"},
              {"corpus/frameview/31-starfield-cap.csv.gz", "At least 35 gaps"},
              {"corpus/frameview/32-talos-principle-2-uncapped.csv.gz",
               "usual frame takes from 6.9 ms to 9.5 ms"},
              {"corpus/pm-r6siege.csv.gz", "GPU work, in a hitch of 18.1 ms"},
              {"corpus/pm-minecraft-c.csv.gz", "At least 14 hitches"},
              {"corpus/aurora-base.csv.gz", "within it, profiler_ui_ms takes 4.9"},
              {"corpus/afterburner-warthunder.hml.gz", "together. A sampled log cannot tell"},
              {"corpus/frameview21-deathstranding.csv.gz", "display gaps, one of 232 ms"},
              {"corpus/pm-minecraft-a.csv.gz", "every 2 s. Other hitches take up to 423 ms"},
              {"corpus/frameview/38-control-uncapped.csv.gz", "5 hitches of up to 27.3 ms"}})
            QTest::newRow(file) << QByteArray(words);
    }

    void aSentenceIsNotLeftToMislead()
    {
        QFETCH(const QByteArray, words);
        VERIFY_CONTAINS(
            QString::fromUtf8(
                runStepscope({"advise", referencePath(QLatin1String(QTest::currentDataTag()))}).output),
            QString::fromUtf8(words));
    }

    void theWitchersFreezeIsOnTheCpu()
    {
        const QJsonArray hitches =
            adviceFor(referencePath("captures/files/frameview-witcher3-a.csv"))["hitches"].toArray();
        const auto freeze =
            std::ranges::find_if(hitches, [](const QJsonValue& hitch) { return hitch["frame"] == 761; });
        QVERIFY(freeze != hitches.end());
        VERIFY_NEAR(freeze->toObject()["ms"].toDouble(), 263.82, 0.01);
        QCOMPARE(freeze->toObject()["cause"].toString(), "cpu");
    }
};

STEPSCOPE_SUITE(KnownCauses)

} // namespace stepscope::test

#include "tst_known_causes.moc"
