#include "column_reader.h"
#include "formats.h"

namespace stepscope {
namespace {

class UnrealReader final : public RowReader {
public:
    UnrealReader(const TableHead& head, FrameSink& sink)
        : m_frames(head.frameTimes("frametime"), TimeKind::Durations, sink, sink.addStream("unreal"))
    {}

    RowOutcome read(const Row& row) override
    {
        // The metadata row can have a number in any cell.
        return equalIgnoringCase(row.text(0), "[HasHeaderRowAtEnd]") ? RowOutcome::Read : m_frames.read(row);
    }

private:
    ColumnReader m_frames;
};

} // namespace

TableFormat unrealFormat()
{
    return {
        .recognises = [](const Header& header) { return header.has("events") && header.has("frametime"); },
        .open = openAs<UnrealReader>,
        .takesColumn = true,
        .growsColumns = true};
}

} // namespace stepscope
