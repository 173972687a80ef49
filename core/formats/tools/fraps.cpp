#include "formats.h"
#include "formats/any_table/column_meaning.h"
#include "formats/any_table/column_shape.h"
#include "formats/table/column_reader.h"

namespace stepscope {

TableFormat frapsFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return header.has("frame") && header.has("timems") && !header.has("frametimems");
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                // FRAPS writes a running clock, and a row for each frame. Other programs put durations or
                // samples under the same header.
                const Column column = head.columnAt(*head.header.find("timems"),
                                                    head.options.unit.value_or(TimeUnit::Milliseconds));
                const bool hasFrameTimes =
                    head.header.has("deltams") || head.header.has("frametime") || head.header.has("dtms");
                const bool numbersEachFrame = head.firstRows.size() < ColumnShape::enough
                    || ColumnShape(head.numbersIn(*head.sideColumn("frame"))).step <= 1;
                if (hasFrameTimes || !numbersEachFrame
                    || meaningOfColumn(head, column, column.unit) != ColumnMeaning::Timestamps)
                    return plainTableFormat().open(head, sink);
                return std::make_unique<ColumnReader>(
                    head, sink,
                    ColumnPlan{.format = "fraps", .column = column, .meaning = ColumnMeaning::Timestamps});
            },
            .ownColumn = "timems",
            .ownMeaning = ColumnMeaning::Timestamps};
}

} // namespace stepscope
