#include "decoder.h"

#include "foreign_files.h"

#include <QString>
#include <QStringDecoder>

namespace stepscope {
namespace {

constexpr std::size_t signatureBytes = 4;

std::optional<QStringConverter::Encoding> encodingOf(std::string_view head)
{
    // Whichever encoding it is in, a capture begins with an ASCII character.
    const std::size_t first = head.find_first_not_of('\0');
    const auto expected = static_cast<unsigned char>(first == std::string_view::npos ? 0 : head[first]);
    return QStringConverter::encodingForData(QByteArrayView(head.data(), std::ssize(head)), expected);
}

} // namespace

TextDecoder::TextDecoder() = default;

TextDecoder::~TextDecoder() = default;

std::string_view TextDecoder::decode(std::string_view bytes)
{
    if (!m_begun) {
        m_head += bytes;
        return m_head.size() < signatureBytes ? std::string_view() : begin();
    }
    return convert(bytes);
}

std::string_view TextDecoder::convert(std::string_view bytes)
{
    if (!m_wide)
        return bytes;
    m_decoded = QString(m_wide->decode(QByteArrayView(bytes.data(), std::ssize(bytes)))).toStdString();
    return m_decoded;
}

std::string_view TextDecoder::finish()
{
    return m_begun ? std::string_view() : begin();
}

std::string_view TextDecoder::begin()
{
    m_begun = true;
    refuseBySignature(m_head);
    if (const auto encoding = encodingOf(m_head); encoding && encoding != QStringConverter::Utf8)
        m_wide = std::make_unique<QStringDecoder>(*encoding);
    std::string_view text = convert(m_head);
    for (constexpr std::string_view mark = "\xef\xbb\xbf"; text.starts_with(mark);)
        text.remove_prefix(mark.size());
    if (m_wide)
        refuseBySignature(text);
    refuseBinary(text);
    return text;
}

} // namespace stepscope
