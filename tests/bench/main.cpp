#include "bench.h"

#include <QApplication>

#include <fmt/format.h>

int main(int argc, char** argv)
try {
    using namespace stepscope::bench;
    const QApplication application(argc, argv);
    const std::vector<std::pair<QString, void (*)()>> benchmarks{
        {"pacing", pacing},   {"busy", pacingBesideLoad}, {"frame", frameCost}, {"window", windowDisturbance},
        {"idle", idleWindow}, {"redraw", redraw},         {"memory", memory},   {"files", files}};
    QStringList names;
    for (const auto& [name, run] : benchmarks)
        names << name;
    const QStringList wanted = argc > 1 ? QApplication::arguments().sliced(1) : names;
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); }))
        throw std::invalid_argument("the benchmarks are: " + names.join(u' ').toStdString());
    for (const QString& name : wanted) {
        benchmarks[static_cast<std::size_t>(names.indexOf(name))].second();
        std::ignore = std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::ignore = std::fputs(error.what(), stderr);
    std::ignore = std::fputc('\n', stderr);
    return 2;
}
