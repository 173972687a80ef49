#pragma once

#include <map>
#include <string>
#include <vector>

/// A test game's KEY=VALUE arguments, over these defaults.
inline std::map<std::string, std::string> optionsOf(int argc, char** argv,
                                                    std::map<std::string, std::string> options)
{
    for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc))
        options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    return options;
}
