#include "column_reader.h"
#include "formats.h"

namespace stepscope {
namespace {

class UnrealReader final : public RowReader {
public:
    UnrealReader(const TableHead& head, FrameSink& sink)
        : m_frames(head.frameTimes("frametime"), TimeKind::Durations, sink, sink.addStream("unreal"))
    {}

    RowOutcome read(const Row& row) override { return isFooter(row) ? RowOutcome::Read : m_frames.read(row); }

    /// The metadata row, which can have a number in any cell.
    [[nodiscard]] bool isFooter(const Row& row) const override
    {
        return equalIgnoringCase(row.text(0), "[HasHeaderRowAtEnd]");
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
