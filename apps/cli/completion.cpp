#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "readers.hpp"

namespace taut::cli {
namespace {

using Commands = std::vector<Command>;

constexpr std::string_view shells[] = {"bash", "zsh", "fish"};

std::string choices_of(const Argument& argument) {
  return fmt::format("{}", fmt::join(argument.read.choices, " "));
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

/// With `-o default`, bash completes file names when nothing is offered.
constexpr std::string_view bash_frame = R"(_taut() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} offers=
  if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  if ((COMP_CWORD == 1)); then
    offers='{}--help --version'
  else
    case "${{COMP_WORDS[1]}} $previous $word" in
{}    esac
  fi
  COMPREPLY=()
  local offer
  for offer in $offers; do
    if [[ $offer == "$word"* ]]; then COMPREPLY+=("$offer"); fi
  done
}}
complete -o default -F _taut taut
)";

std::string bash_script(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += command.name + ' ';
    std::string options;
    std::string operands;
    for (const Argument& argument : command.arguments) {
      if (argument.is_option()) options += argument.name + ' ';
      if (argument.read.choices.empty()) continue;
      if (argument.is_option()) {
        cases += fmt::format("      '{} {} '*) offers='{}' ;;\n", command.name, argument.name,
                             choices_of(argument));
      } else {
        operands = fmt::format("      '{0} {0} '*) offers='{1}' ;;\n", command.name, choices_of(argument));
      }
    }
    cases += fmt::format("      '{} '*' -'*) offers='{}--help' ;;\n{}", command.name, options, operands);
  }
  return fmt::format(bash_frame, names, cases);
}

std::string zsh_quoted(std::string_view text) {
  std::string result = "'";
  for (const char letter : text) result += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return result + "'";
}

std::string zsh_specification(const Argument& argument) {
  const std::string repeats = argument.repeats ? "*" : "";
  const std::string action = argument.read.takes_file        ? "_files"
                             : argument.read.choices.empty() ? " "
                                                             : "(" + choices_of(argument) + ")";
  if (!argument.is_option()) return fmt::format("{}:{}:{}", repeats, argument.name, action);
  const std::string help = escaped(argument.help, "[]\\");
  if (argument.value.empty()) return fmt::format("{}[{}]", argument.name, help);
  return fmt::format("{}{}=[{}]:{}:{}", repeats, argument.name, help, escaped(argument.value, ":"), action);
}

constexpr std::string_view zsh_frame = R"(#compdef taut
_taut() {{
  local -a names=({}
  )
  if ((CURRENT == 2)); then
    _describe command names
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
}}
if [[ $funcstack[1] == _taut ]]; then _taut "$@"; else compdef _taut taut; fi
)";

std::string zsh_script(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += "\n    " + zsh_quoted(command.name + ':' + command.summary);
    cases += fmt::format("    {}) _arguments '--help[Show the options and examples]'", command.name);
    for (const Argument& argument : command.arguments)
      cases += " \\\n      " + zsh_quoted(zsh_specification(argument));
    cases += " ;;\n";
  }
  return fmt::format(zsh_frame, names, cases);
}

std::string fish_rule(const Argument& argument) {
  const std::string choices = argument.read.choices.empty() ? "" : " -a '" + choices_of(argument) + "'";
  if (!argument.is_option()) return argument.read.takes_file ? "-F" : "-f" + choices;
  const std::string_view value = argument.value.empty() ? "" : argument.read.takes_file ? " -rF" : " -x";
  return fmt::format("-l {}{}{} -d '{}'", argument.name.substr(2), value, choices,
                     escaped(argument.help, "'\\"));
}

std::string fish_script(const Commands& commands) {
  std::string script = "complete -c taut -l help -d 'Show the options and examples'\n";
  for (const Command& command : commands) {
    script += fmt::format("complete -c taut -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                          escaped(command.summary, "'\\"));
    for (const Argument& argument : command.arguments)
      script += fmt::format("complete -c taut -n '__fish_seen_subcommand_from {}' {}\n", command.name,
                            fish_rule(argument));
  }
  return script;
}

}  // namespace

Command completion_command() {
  const auto shell = std::make_shared<std::string>();
  Reader read_shell = [&shell = *shell](const std::string& text) {
    shell = lower_case(text);
    if (std::ranges::count(shells, shell) == 0) throw expected(one_of(shells), text);
  };
  read_shell.choices = shells;
  return {
      .name = "completion",
      .summary = "Print a script that completes commands and options in your shell",
      .examples = R"(  taut completion bash > ~/.local/share/bash-completion/completions/taut
  taut completion zsh > "${fpath[1]}/_taut"
  taut completion fish > ~/.config/fish/completions/taut.fish)",
      .arguments = {{"SHELL", "", one_of(shells), std::move(read_shell), true}},
      .run =
          [shell] {
            const auto script = *shell == "bash" ? bash_script : *shell == "zsh" ? zsh_script : fish_script;
            print(script(all_commands()));
            return exit_success;
          },
  };
}

}  // namespace taut::cli
