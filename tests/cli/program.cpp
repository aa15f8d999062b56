#include "cli/program.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/files.hpp"

namespace edgewise {

Program::Outcome Program::run(const std::string& arguments, std::string_view before) const {
    const ScratchFolder streams;
    const std::string command = fmt::format("{}; cd '{}' && '{}' {} >'{}' 2>'{}'; exit $?", before,
                                            folder.path().string(), EDGEWISE_PROGRAM, arguments,
                                            (streams / "out").string(), (streams / "err").string());
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), must(read_file(streams / "out")),
            must(read_file(streams / "err"))};
}

std::string Program::answer(const std::string& arguments, std::string_view field) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const Value document = must(detail::parse_json(outcome.out));
    const Value* value = document.get<Props>()->find(field);
    if (value == nullptr) return "missing from " + outcome.out;
    std::string text = must(detail::JsonWriter().value(*value).finish());
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return text;
}

testing::AssertionResult Program::rejects(const std::string& arguments,
                                          std::string_view part) const {
    const Outcome outcome = run(arguments);
    if (outcome.status == 2 && outcome.out.empty()) return contains(outcome.err, part);
    return testing::AssertionFailure()
           << "status " << outcome.status << ": " << outcome.out << outcome.err;
}

void Program::write(std::string_view name, std::string_view bytes) const {
    must(write_file(folder / name, bytes));
}

std::string Program::read(std::string_view name) const {
    return must(read_file(folder / name));
}

}  // namespace edgewise
