#include "formats/battle_maps/losses.hpp"

#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {

Losses::Kind& Losses::kind(std::string_view what) {
    const auto found = std::ranges::find(kinds_, what, &Kind::what);
    return found != kinds_.end() ? *found : kinds_.emplace_back(Kind{std::string(what)});
}

void Losses::count(std::int64_t count, std::string_view what) {
    if (count > 0) kind(what).count += count;
}

void Losses::name(std::string sentence, std::string_view what) {
    constexpr std::size_t most_sentences = 5;
    Kind& like = kind(what);
    if (std::ranges::count(like.sentences, sentence) > 0) return;
    if (like.sentences.size() < most_sentences) {
        like.sentences.push_back(std::move(sentence));
    } else {
        ++like.count;
    }
}

void Losses::add(const Losses& other) {
    for (const Kind& each : other.kinds_) {
        for (const std::string& sentence : each.sentences) name(sentence, each.what);
        count(each.count, each.what);
    }
}

void Losses::report_to(Warnings& warnings) const {
    for (const Kind& each : kinds_) {
        warnings.insert(warnings.end(), each.sentences.begin(), each.sentences.end());
        report(warnings, each.count, each.what);
    }
}

}  // namespace edgewise::formats::battle
