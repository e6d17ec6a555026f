// write_interfaces CHECKOUT [--check]

#include <cctype>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include "interfaces.hpp"

std::string taut::interfaces::upper_camel_case(std::string_view name) {
  std::string joined;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] == '_') continue;
    joined += i == 0 || name[i - 1] == '_' ? static_cast<char>(std::toupper(name[i])) : name[i];
  }
  return joined;
}

int main(int count, char** words) {
  using namespace taut::interfaces;
  if (count < 2) return 2;
  const bool only_checks = count > 2;
  const std::string notice =
      " Written by tools/interfaces. Do not edit it: build the target update_interfaces.\n\n";
  int status = 0;
  for (const auto& [name, text] :
       {std::pair{"web/library/generated/names.ts", "//" + notice + typescript_names()},
        {"web/library/generated/options.ts", "//" + notice + typescript_options()},
        {"web/library/generated/records.ts", "//" + notice + typescript_records()},
        {"python/src/taut/_options.py", "#" + notice + python_options()}}) {
    const std::filesystem::path file = std::filesystem::path(words[1]) / name;
    std::ostringstream present;
    present << std::ifstream(file).rdbuf();
    if (present.str() == text) continue;
    if (only_checks || !(std::ofstream(file) << text << std::flush)) {
      fmt::print(stderr, "{} is out of date: build the target update_interfaces\n", name);
      status = 1;
    }
  }
  return status;
}
