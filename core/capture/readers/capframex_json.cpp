#include "capframex_json.h"

#include "capture/text/prose.h"
#include "capture/text/strings.h"
#include "table.h"

#include <QByteArrayView>
#include <QString>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace stepscope {
namespace {

constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

/// Keeps only the arrays that make frames, so that memory does not grow with the sensor data.
class SessionParser final : public nlohmann::json_sax<nlohmann::json> {
public:
    SessionParser(const ReadOptions& options, FrameSink& sink, std::stop_token stop)
        : m_sink(sink),
          m_stream(sink.addStream("capframex")),
          m_stop(std::move(stop)),
          m_frameTimeKey(columnKey(options.column.value_or("MsBetweenPresents"))),
          m_unit(options.unit.value_or(TimeUnit::Milliseconds))
    {}

    [[nodiscard]] int runs() const { return m_runs; }

    bool null() override { return value(missingValue); }
    bool boolean(bool flag) override { return value(flag ? 1 : 0); }
    bool number_integer(number_integer_t number) override { return value(static_cast<double>(number)); }
    bool number_unsigned(number_unsigned_t number) override { return value(static_cast<double>(number)); }
    bool number_float(number_float_t number, const string_t& /*text*/) override { return value(number); }
    bool binary(binary_t& /*bytes*/) override { return true; }

    bool string(string_t& text) override
    {
        if (m_path.size() == 2 && m_path[0] == "info" && m_path[1] == "processname")
            m_stream.info.stream = printable(text, 80);
        return m_array == nullptr
            || value(parseNumber(trimmed(text)).value_or(equalIgnoringCase(text, "true") ? 1 : missingValue));
    }

    bool start_object(std::size_t /*size*/) override { return enter(); }

    bool key(string_t& name) override
    {
        m_path.back() = columnKey(name);
        return true;
    }

    bool end_object() override
    {
        m_path.pop_back();
        if (!m_path.empty() && m_path.back() == "capturedata")
            endRun();
        return true;
    }

    bool start_array(std::size_t /*size*/) override
    {
        const bool inCaptureData = m_path.size() >= 2 && m_path[m_path.size() - 2] == "capturedata";
        m_array = inCaptureData ? arrayFor(m_path.back()) : nullptr;
        return enter();
    }

    bool end_array() override
    {
        m_array = nullptr;
        m_path.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        const std::string_view reason = error.what();
        throw Error(Prose::tr("not valid JSON: {}", printable(reason.substr(reason.find(']') + 1))));
    }

private:
    bool enter()
    {
        constexpr std::size_t deepest = 64;
        if (m_path.size() == deepest)
            throw Error(Prose::tr("the JSON is nested deeper than the limit of 64"));
        m_path.emplace_back();
        return true;
    }

    std::vector<double>* arrayFor(const std::string& name)
    {
        if (name == m_frameTimeKey)
            return &m_frameTimes;
        if (name == "msbetweendisplaychange")
            return &m_displayed;
        return name == "dropped" ? &m_dropped : nullptr;
    }

    bool value(double number)
    {
        throwIfStopped(m_stop);
        if (m_array != nullptr && m_array->size() <= limits::maxFrames) // the sink refuses the one over
            m_array->push_back(number);
        return true;
    }

    void endRun()
    {
        const auto timeOf = [](double number, TimeUnit unit) {
            return Duration(std::llround(std::min(number * static_cast<double>(unit), 9e18)));
        };
        m_runs += m_frameTimes.empty() ? 0 : 1;
        for (std::size_t i = 0; i < m_frameTimes.size(); ++i) {
            if (std::isnan(m_frameTimes[i]) || m_frameTimes[i] < 0) {
                m_sink.skip([&] { return Prose::tr("frame {} of run {}", i + 1, m_runs); },
                            fmt::format("{}", m_frameTimes[i]));
                continue;
            }
            Frame frame{.delta = timeOf(m_frameTimes[i], m_unit)};
            if (i < m_dropped.size() && m_dropped[i] > 0)
                frame.tags.add(FrameTag::Undisplayed);
            else if (i < m_displayed.size() && m_displayed[i] > 0)
                frame.displayed =
                    std::min(timeOf(m_displayed[i], TimeUnit::Milliseconds), limits::maxDuration);
            m_sink.appendNext(m_stream, frame);
        }
        m_frameTimes.clear();
        m_displayed.clear();
        m_dropped.clear();
    }

    FrameSink& m_sink;
    Capture& m_stream;
    std::stop_token m_stop;
    std::string m_frameTimeKey;
    TimeUnit m_unit;
    std::vector<std::string> m_path; // the key that is open at each depth
    std::vector<double>* m_array = nullptr;
    std::vector<double> m_frameTimes;
    std::vector<double> m_displayed;
    std::vector<double> m_dropped;
    int m_runs = 0;
};

} // namespace

void readCapFrameXJson(std::string text, const ReadOptions& options, FrameSink& sink,
                       const std::stop_token& stop)
{
    if (!QByteArrayView(text.data(), std::ssize(text)).isValidUtf8())
        text = decoded(text).toStdString();
    SessionParser parser(options, sink, stop);
    nlohmann::json::sax_parse(text, &parser, nlohmann::json::input_format_t::json, true, true);
    if (parser.runs() == 0)
        throw Error(Prose::tr("this JSON is not a CapFrameX capture: it has no Runs with CaptureData.{}",
                              printable(options.column.value_or("MsBetweenPresents"))));
    if (parser.runs() > 1)
        sink.warn(Prose::tr("Its {} runs were joined end to end.", parser.runs()));
}

} // namespace stepscope
