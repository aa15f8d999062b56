#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "command.hpp"
#include "output.hpp"

namespace edgewise::cli {
namespace {

constexpr int bad_input = 2;

void declare(CLI::App& app, const Option& option) {
    const auto take = [option](const std::vector<std::string>& texts) {
        try {
            for (const std::string& text : texts) option.take(text);
        } catch (Failure& failure) {
            failure.error.place = option.names;
            throw;
        }
        return true;
    };
    if (option.shape.empty()) {
        app.add_flag_callback(option.names, [take] { take({""}); }, option.help);
        return;
    }
    CLI::Option* added = app.add_option(option.names, take, option.help);
    added->option_text(option.shape +
                       (option.required && option.names[0] == '-' ? " (required)" : ""));
    added->required(option.required);
    if (option.repeatable) added->take_all();
}

int run(int argc, char** argv) {
    CLI::App app("Grid dungeons whose walls and doors lie between tiles.", "edgewise");
    app.set_version_flag("--version", "edgewise " EDGEWISE_VERSION);
    app.get_formatter()->column_width(30);
    app.require_subcommand(0, 1);
    app.footer(
        "Try:\n"
        "  edgewise generate --seed 7 -o crypt.json\n"
        "  edgewise path crypt.json\n"
        "  edgewise render crypt.json --route -o crypt.png\n\n"
        "`edgewise COMMAND --help` gives a command's options and examples.\n"
        "Exit status: 0 done (also when there is no path), 1 check found problems,\n"
        "2 bad input or usage.");

    for (const auto& [place, command] : commands()) {
        const Command::Help help = command->help();
        CLI::App& sub = *app.add_subcommand(help.name, help.summary)->group("Commands");
        for (const Option& option : command->options()) declare(sub, option);
        if (command->takes_json())
            sub.add_flag("--json", command->json, "Answer with one JSON object");
        sub.footer("Examples:\n" + help.examples);
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() == 0) return app.exit(problem);
        const auto chosen = app.get_subcommands();
        give_up(fmt::format("{}\nSee `edgewise {}--help`.", problem.what(),
                            chosen.empty() ? "" : chosen[0]->get_name() + ' '));
    }
    for (const auto& [place, command] : commands()) {
        if (!app.got_subcommand(command->help().name)) continue;
        const int status = command->run();
        if (std::fflush(stdout) != 0) give_up("cannot write to standard output");
        return status;
    }
    std::cerr << app.help();
    return bad_input;
}

}  // namespace

std::multimap<int, std::unique_ptr<Command>>& commands() {
    static std::multimap<int, std::unique_ptr<Command>> all;
    return all;
}

void give_up(std::string message, std::string file) {
    throw Failure{{Error::Kind::invalid, std::move(message), {}, std::move(file)}};
}

void warn(std::string_view message) {
    std::cerr << "edgewise: " << printable(message) << '\n';
}

}  // namespace edgewise::cli

int main(int argc, char** argv) {
    namespace cli = edgewise::cli;
    try {
        return cli::run(argc, argv);
    } catch (const cli::Failure& failure) {
        cli::warn(to_string(failure.error));
    } catch (const std::exception& problem) {
        cli::warn(problem.what());
    }
    return cli::bad_input;
}
