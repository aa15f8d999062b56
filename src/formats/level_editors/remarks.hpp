#pragma once

#include "edgewise/formats/convert.hpp"

namespace edgewise::formats {

/// Gathers what a conversion approximated, so that each kind of thing is said once.
class Remarks {
public:
    /// `example` names one case, such as "object 12" or "(3,4)".
    void add(std::string_view what, std::string example = {});
    /// "what: object 12 and 3 more", in order of first mention.
    void report(Warnings& warnings) const;

private:
    struct Remark {
        std::string what;
        std::string example;
        std::int64_t count;
    };
    std::vector<Remark> remarks_;
};

}  // namespace edgewise::formats
