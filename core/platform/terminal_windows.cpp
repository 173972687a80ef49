#include "terminal.h"

#include "windows_api.h"

#include <atomic>
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace stepscope::platform {
namespace {

std::atomic<void (*)()> noteInterruption = nullptr;
std::atomic<int> interruptions = 0;

/// On a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event)
{
    noteInterruption.load()();
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT)
        return ++interruptions < 3 ? TRUE : FALSE;
    // The console is closing. Windows ends the program once this returns, and otherwise gives it five
    // seconds.
    Sleep(INFINITE);
    return TRUE;
}

std::wstring widened(const std::string& text)
{
    const auto convert = [&](wchar_t* into, int room) {
        return MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), into, room);
    };
    std::wstring wide(static_cast<std::size_t>(convert(nullptr, 0)), L'\0');
    convert(wide.data(), static_cast<int>(wide.size()));
    return wide;
}

std::vector<std::string> wordsOf(const std::wstring& line)
{
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(line.c_str(), &count),
                                                               LocalFree);
    std::vector<std::string> words;
    words.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        words.push_back(narrowed(wide.get()[i]));
    return words;
}

} // namespace

std::vector<std::string> ownArguments(int /*argc*/, char** /*argv*/)
{
    std::vector<std::string> words = wordsOf(GetCommandLineW());
    words.erase(words.begin());
    return words;
}

std::vector<std::string> wordsThatRun(const std::string& command)
{
    std::wstring line = widened(command);
    line.erase(0, line.find_first_not_of(L" \t"));
    // As Windows itself does, take a program's path that has spaces and no quotes.
    for (std::size_t end = 1; end <= line.size() && line.front() != L'"'; ++end) {
        const std::wstring program = line.substr(0, end);
        if (std::error_code missing; (end == line.size() || line[end] == L' ')
            && (std::filesystem::is_regular_file(program, missing)
                || std::filesystem::is_regular_file(program + L".exe", missing)))
            return wordsOf(line.insert(end, 1, L'"').insert(0, 1, L'"'));
    }
    return wordsOf(line);
}

Terminal::Terminal() : m_codePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    std::setvbuf(stderr, nullptr, _IONBF, 0); // Windows buffers it unless it is a console
    if (_fileno(stderr) >= 0)
        _setmode(_fileno(stderr), _O_BINARY);
}

Terminal::~Terminal()
{
    SetConsoleOutputCP(m_codePage);
}

bool canPrint()
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
}

void showInBox(const std::string& message)
{
    MessageBoxW(nullptr, widened(message).c_str(), L"Stepscope", MB_OK | MB_ICONERROR);
}

void watchInterruptions(void (*note)())
{
    if (noteInterruption.exchange(note) == nullptr)
        SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

OutputDiversion::OutputDiversion() : m_savedOutput(canPrint() ? _dup(_fileno(stdout)) : -1)
{
    if (m_savedOutput < 0)
        return;
    // A game that inherited the copy would hold our output's pipe open.
    SetHandleInformation(handleOf(m_savedOutput), HANDLE_FLAG_INHERIT, 0);
    _dup2(_fileno(stderr), _fileno(stdout));
    SetStdHandle(STD_OUTPUT_HANDLE, handleOf(_fileno(stdout)));
}

OutputDiversion::~OutputDiversion()
{
    if (m_savedOutput < 0)
        return;
    _dup2(m_savedOutput, _fileno(stdout));
    SetStdHandle(STD_OUTPUT_HANDLE, handleOf(_fileno(stdout)));
    _close(m_savedOutput);
}

bool hasDisplay()
{
    return true;
}

} // namespace stepscope::platform
