#include "fake_time.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <stepscope/recorder.h>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class RecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecorderStampsInputsWithTheirStep()
    {
        FakeRun run;
        Recorder<char> recorder;
        std::string applied;
        run.loop.onFixedUpdate([&](const FrameTime& time) {
            for (const auto& stamped : recorder.beginStep(time.step))
                applied += stamped.input;
            recorder.checkpoint(time.step, applied.size());
        });
        run.after(20ms);
        recorder.submit('a');
        run.after(1ms);
        recorder.submit('b');
        run.after(40ms);
        const auto& recording = recorder.recording();
        QCOMPARE(applied, "ab");
        QCOMPARE(recording.inputsAt(2).size(), 2U);
        QVERIFY(recording.inputsAt(1).empty() && recording.inputsAt(3).empty());
        QVERIFY(recording.hashAt(1) == 0U && recording.hashAt(3) == 2U && !recording.hashAt(4));
    }

    void aCharHashesTheSameWhereverItIsSigned()
    {
        StateHash plain;
        StateHash portable;
        plain.add('\xe9');
        portable.add(std::uint8_t(0xe9));
        QCOMPARE(plain.value(), portable.value());
    }
};

STEPSCOPE_SUITE(RecorderTest)
#include "tst_recorder.moc"
