#include "formats.h"
#include "formats/table/column_reader.h"

namespace stepscope {
namespace {

/// A comparison export holds two captures side by side.
class UnityComparisonReader final : public RowReader {
public:
    UnityComparisonReader(const TableHead& head, FrameSink& sink)
        : m_sides{
              {{.column = head.frameTimes("leftframetimems"), .stream = &sink.addStream("unity", "Left")},
               {.column = head.frameTimes("rightframetimems"), .stream = &sink.addStream("unity", "Right")}}}
    {}

    RowOutcome read(const Row& row) override
    {
        RowOutcome outcome = RowOutcome::Unusable;
        for (const Side& side : m_sides) {
            // The shorter side is padded with zeros.
            if (const auto delta = row.time(side.column); delta && *delta > Duration::zero()) {
                Frame frame{.delta = *delta};
                side.stream->appendNext(frame);
                outcome = RowOutcome::Read;
            }
        }
        return outcome;
    }

private:
    struct Side {
        Column column;
        CaptureBuilder* stream = nullptr;
    };

    std::array<Side, 2> m_sides;
};

bool isUnityComparison(const Header& header)
{
    return header.has("leftframetimems") && header.has("rightframetimems");
}

} // namespace

TableFormat unityAnalyzerFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return isUnityComparison(header)
                        || (header.has("frameoffset") && header.has("frametimems"));
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                if (isUnityComparison(head.header))
                    return openAs<UnityComparisonReader>(head, sink);
                return std::make_unique<ColumnReader>(
                    head, sink,
                    ColumnPlan{.format = "unity",
                               .column = head.frameTimes("frametimems"),
                               .series = {.used = indicesOf({head.sideColumn("timefromfirstframems")})}});
            },
            .ownColumn = "frametimems"};
}

} // namespace stepscope
