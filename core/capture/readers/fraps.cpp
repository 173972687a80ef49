#include "column_reader.h"
#include "formats.h"

namespace stepscope {

TableFormat frapsFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return header.find("frame") == 0U && header.find("timems") == 1U
                        && !header.has("frametimems");
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                // FRAPS writes a running clock. Other programs put durations under the same header.
                const Column column = head.columnAt(1, head.options.unit.value_or(TimeUnit::Milliseconds));
                if (!areTimestamps(head.numbersIn(column), column.unit))
                    return plainTableFormat().open(head, sink);
                return std::make_unique<ColumnReader>(column, TimeKind::Timestamps, sink,
                                                      sink.addStream("fraps"));
            },
            .ownColumn = "timems"};
}

} // namespace stepscope
