#include "html_page.h"

#include "base/sharing.h"
#include "base/strings.h"
#include "base/translate.h"

namespace stepscope {
namespace {

constexpr std::string_view styleSheet = R"(
:root { color-scheme: light dark; }
body { font: 14px/1.5 system-ui, sans-serif; max-width: 1000px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h1 { font-size: 1.6em; margin-bottom: .3em; }
h1 ~ h1 { margin-top: 2em; padding-top: .6em; border-top: 2px solid #8886; }
h2 { font-size: 1.25em; margin: 1.8em 0 .5em; }
h3 { font-size: 1.05em; margin: 0 0 .3em; }
h3 small { font-weight: normal; margin-left: .6em; }
p { margin: .4em 0; }
table { border-collapse: collapse; margin: .5em 0; }
th, td { padding: 3px 18px 3px 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; }
th, td { overflow-wrap: break-word; max-width: 40em; }
.n { text-align: right; font-variant-numeric: tabular-nums; }
td.n { white-space: nowrap; }
.section th { padding-top: 1em; }
small { opacity: .75; }
summary { cursor: pointer; font-weight: 600; margin: .8em 0; }
.conclusion { font-size: 1.2em; padding: .7em 1em; margin: 1em 0; background: #8882; border-radius: 6px; }
.card { border: 1px solid #8885; border-left: 4px solid #888; border-radius: 6px; padding: .8em 1em; margin: 1em 0; break-inside: avoid; }
.fault { border-left-color: #d55e00; }
.tiles { display: flex; flex-wrap: wrap; gap: .6em 1.5em; margin: 1em 0; }
.tiles b { display: block; font-size: 1.25em; }
.legend { text-align: center; font-size: smaller; margin-top: 0; }
.chart text { fill: currentColor; font-size: 12px; }
.grid { stroke: #8884; }
.axis { stroke: currentColor; fill: none; }
.mark { fill: none; stroke: #d55e00; stroke-width: 1.5; }
)";

} // namespace

std::string htmlPage(std::string_view title, std::string_view html)
{
    //: The language of this translation, as in HTML's lang attribute.
    const std::string language = Core::tr("en");
    return fmt::format("<!DOCTYPE html>\n"
                       R"(<html lang="{}"><head><meta charset="utf-8">)"
                       R"(<meta name="viewport" content="width=device-width">)"
                       "\n{}<style>{}</style></head><body>{}\n{}</body></html>\n",
                       htmlEscaped(language), htmlElement("title", title), styleSheet,
                       htmlElement("h1", title), fitForSharing(html));
}

std::string htmlElement(std::string_view tag, std::string_view text, std::string_view attributes)
{
    return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                       htmlEscaped(text));
}

std::string htmlCaption(std::string_view text)
{
    return "<p>" + htmlElement("small", text) + "</p>\n";
}

std::string htmlSection(std::string_view title, std::string_view html)
{
    return html.empty() ? "" : fmt::format("{}\n{}", htmlElement("h2", title), html);
}

std::string htmlFolded(std::string_view title, std::string_view html)
{
    return html.empty() ? ""
                        : fmt::format("<details>{}\n{}</details>\n", htmlElement("summary", title), html);
}

} // namespace stepscope
