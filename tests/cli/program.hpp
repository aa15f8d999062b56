#pragma once

#include "support/testing.hpp"

namespace edgewise {

/// Runs the real program in a folder of its own.
class Program : public testing::Test {
protected:
    struct Outcome {
        int status;
        std::string out;
        std::string err;
    };

    /// `before` is for the shell that starts it.
    Outcome run(const std::string& arguments, std::string_view before = ":") const;
    /// One field of a successful command's JSON, as compact text.
    std::string answer(const std::string& arguments, std::string_view field) const;
    /// Holds if it exits with 2, answers nothing, and says `part`.
    testing::AssertionResult rejects(const std::string& arguments, std::string_view part) const;

    void write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;

    ScratchFolder folder;
};

}  // namespace edgewise
