#include "old_game.h"

#include <QTest>

namespace release {

class Wire : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOldGameIsTunedAndRecorded()
    {
        OldGame game({"--fps", "50", "--frames", "3"});
        game.socket.write("stepscope 1 " + game.token + " Old game\r\nsettings fps=60 fixed_ns=20000000\n");
        QCOMPARE(nextLine(game.socket, "ok"), "ok 1 ");
        QCOMPARE(nextLine(game.socket, "set"), "set fps=50 ");
        game.socket.write("applied fps=50 fixed_ns=20000000\n"
                          "a_verb_of_its_own x=1\n"
                          "frame n=1 delta_ns=20000000 steps=1 alpha=0.5 a_key_of_its_own=7 events=1\n"
                          "frame n=2 delta_ns=40000000 time_ns=60000000 steps=2 alpha=0.5 update_ns=40000000 "
                          "remainder_ns=10000000 dropped_ns=3000000 adjusted_ns=0 fixed_cost_ns=1000 "
                          "update_cost_ns=2000 late_cost_ns=3000 render_cost_ns=4000\n"
                          "frame n=5 delta_ns=20000000 steps=1 alpha=0.5\n"
                          "bye n=5\n");
        game.socket.flush();
        QCOMPARE(game.inspector.status(), 0);
        const QJsonObject figures = game.inspector.json();
        QCOMPARE(differenceFromKeys("attach", figures), QString());
        QCOMPARE(figures["frames"].toInt(), 3);
        QCOMPARE(figures["max_ms"].toDouble(), 40.0);
        QCOMPARE(figures["fixed_steps"].toInt(), 4);
        QCOMPARE(figures["dropped_ms"].toDouble(), 3.0);
        QCOMPARE(figures["lost_frames"].toInt(), 2);
    }

    void aRefusedSettingIsStatus2()
    {
        OldGame game({"--fps", "50", "--frames", "3"});
        game.socket.write("stepscope 1 " + game.token + " Old game\nsettings fps=60\n");
        QVERIFY(!nextLine(game.socket, "set").isEmpty());
        game.socket.write("refused only 60\n");
        game.socket.flush();
        QCOMPARE(game.inspector.status(), 2);
    }

    void aWrongTokenIsHungUpOn()
    {
        OldGame game({});
        game.socket.write("stepscope 1 " + QByteArray(game.token.size(), 'x') + " Stranger\n");
        QCOMPARE(nextLine(game.socket, "ok"), QByteArray());
        QCOMPARE(game.socket.state(), QAbstractSocket::UnconnectedState);
        game.inspector.kill();
        game.inspector.waitForFinished(patienceMs);
    }
};

std::unique_ptr<QObject> wireTests()
{
    return std::make_unique<Wire>();
}

} // namespace release

#include "frozen_wire.moc"
