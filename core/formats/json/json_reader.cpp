#include "json_reader.h"

#include "base/translate.h"
#include "formats/text/foreign_files.h"
#include "formats/tools/capframex_json.h"
#include "formats/trace/vocabulary.h"

#include <algorithm>

namespace stepscope {

void checkJsonSize(std::uint64_t bytes, std::uint64_t commas, bool isTrace)
{
    if (!isTrace && commas > limits::maxJsonValues)
        throw Error(Core::tr("more than the limit of 50 million values for a JSON file"));
    if (isTrace && bytes > limits::maxTraceBytes)
        throw Error(Core::tr("larger than the limit of 8 GiB for a trace"));
    if (!isTrace && bytes > limits::maxJsonBytes)
        throw Error(Core::tr("larger than the limit of 512 MiB for a JSON file"));
}

void JsonReader::split(std::string_view text, EventBatch& batch, std::uint64_t fileBytes)
{
    m_splitter.split(text, batch);
    m_bytes += text.size();
    if (!m_splitter.isTrace())
        m_commas += static_cast<std::uint64_t>(std::ranges::count(text, ','));
    // A trace's events begin near its top.
    constexpr std::uint64_t enoughToTell = 4 << 20;
    checkJsonSize(m_bytes > enoughToTell ? std::max(m_bytes, fileBytes) : m_bytes, m_commas,
                  m_splitter.isTrace());
}

void JsonReader::read(const EventBatch& batch)
{
    if (!batch.events)
        return;
    for (const simdjson::dom::element json : *batch.events) {
        simdjson::dom::object fields;
        if (json.get(fields) != simdjson::SUCCESS)
            continue;
        const TraceEvent event(fields);
        if (event.phase == 0)
            continue;
        if (!m_trace)
            m_trace = event.name == trace::formatEvent && !m_options.frameZone
                ? ownTraceReader(m_sink)
                : foreignTraceReader(m_options.frameZone, m_sink);
        m_hasTimedEvents = m_hasTimedEvents || event.phase != 'M';
        m_trace->read(event);
    }
}

void JsonReader::finish(const std::stop_token& stop)
{
    EventBatch batch;
    m_splitter.finish(batch);
    if (!m_splitter.isTrace()) {
        if (m_splitter.hasSystrace())
            refuseSystrace();
        simdjson::dom::element session;
        if (const auto error = parseJson(batch.parser, m_splitter.document()).get(session))
            throw Error(
                Core::tr("not valid JSON: {}",
                         m_splitter.isCutOff() ? Core::tr("it is cut off") : simdjson::error_message(error)));
        readCapFrameXJson(session, m_options, m_sink, stop);
        return;
    }
    read(batch);
    if (m_splitter.hasSystrace() && !m_hasTimedEvents)
        refuseSystrace();
    if (!m_trace)
        throw Error(Core::tr("this JSON holds no trace events"));
    m_trace->finish();
    if (m_splitter.isCutOff())
        m_sink.warn(Core::tr("The trace is cut off. All of its whole events were read."));
    if (m_splitter.unreadableEvents() > 0)
        m_sink.warn(
            Core::tr("Events that are not valid JSON were left out: {}.", m_splitter.unreadableEvents()));
}

} // namespace stepscope
