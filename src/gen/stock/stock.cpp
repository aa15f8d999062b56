#include <set>

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/ranges.hpp"
#include "edgewise/map/detail/story.hpp"
#include "gen/stock/filling.hpp"
#include "gen/stock/stamps.hpp"
#include "gen/style.hpp"

namespace edgewise {
namespace gen {
namespace {

namespace story = detail::story;

/// Of a dungeon: the words that its story has settled on, and which of the theme's holders has it.
constexpr const char* words_prop = "story_words";
constexpr const char* holder_word = "holder";
constexpr const char* party_level_word = "party_level";
constexpr const char* gauge_word = "fit";

Props settled_words(const Dungeon& dungeon) {
    return story::group_of(dungeon.props, words_prop);
}

/// From 1 to 20, whatever the file says.
int number_in(const Dungeon& dungeon, const char* word) {
    const Props words = settled_words(dungeon);
    const Value* number = words.find(word);
    return number != nullptr && number->get<std::int64_t>() != nullptr
               ? static_cast<int>(std::clamp<std::int64_t>(*number->get<std::int64_t>(), 1, 20))
               : 1;
}

const detail::ThemeHolder& choose_holder(const detail::ThemeData& theme, const Props& settled,
                                         Rng& rng) {
    const auto known = std::ranges::find(theme.holders, story::text_of(settled, holder_word),
                                         &detail::ThemeHolder::leader);
    return known != theme.holders.end()
               ? *known
               : theme.holders[rng.below(static_cast<int>(theme.holders.size()))];
}

class Stocker {
public:
    Stocker(Dungeon& dungeon, const detail::ThemeData& theme, const StockOptions& options,
            const Props& settled)
        : dungeon_(dungeon),
          theme_(theme),
          party_level_(options.party_level.value_or(number_in(dungeon, party_level_word))),
          gauge_(options.fit ? std::max(options.fit->w, options.fit->h)
                             : number_in(dungeon, gauge_word)),
          // Two maps that are stocked with the usual seed should not get the same people.
          rng_(Rng(options.seed)
                   .fork(fmt::format(
                       "{} {}", theme.name,
                       dungeon.levels.empty() ? 0 : dungeon.levels[0].layout().floor_count()))),
          writer_(theme, settled, rng_),
          premise_{theme, choose_holder(theme, settled, rng_), writer_, rng_} {
        for (const Level& level : dungeon.levels) {
            for (const Room& room : level.layout().rooms()) {
                names_.insert(level.room_details(room.id).name);
                notes_.insert(level.room_details(room.id).note);
            }
        }
    }

    void tell_story() {
        Props& props = dungeon_.props;
        writer_.set_worth(50 * party_level_ *
                          (rng_.between(2, 4) + static_cast<int>(dungeon_.levels.size())));
        write_if_ours(props, "name", dungeon_.name,
                      detail::capitalised(writer_.write(theme_.titles)));
        write_prop_if_ours(props, story::history, writer_.write(theme_.history));
        write_prop_if_ours(props, story::holders, writer_.write(premise_.holder.texts));
        write_prop_if_ours(props, story::hook, writer_.write(theme_.hooks));
        Props words = writer_.fixed();
        words.set(holder_word, premise_.holder.leader);
        words.set(party_level_word, party_level_);
        words.set(gauge_word, gauge_);
        props.set(words_prop, std::move(words));
    }

    /// All of its rooms, or only one.
    Status stock_level(int index, std::optional<RoomId> only) {
        Level& level = dungeon_.levels[index];
        level.set_prop(story::theme, theme_.name);
        std::vector<CastRoom> rooms = rooms_to_cast(dungeon_, index);
        const auto is_wanted = [&](const CastRoom& room) {
            return only.value_or(room.id) == room.id;
        };
        Status ok;
        for (CastRoom& room : rooms) {
            const std::string purpose =
                story::text_of(level.room_details(room.id).props, story::purpose);

            if (!is_wanted(room)) room.purpose = entry_named(theme_.rooms, purpose);
            if (ok && is_wanted(room)) ok = clear_our_things(level, room.id);
        }
        cast_rooms(level, rooms, theme_, uses_, rng_);
        choose_fights(rooms);

        const GenerateOptions fit{.fit = {gauge_, gauge_}};
        Building::Attempts attempts;
        Draft draft = trace_draft(level, level.layout().floor_in(level.layout().bounds()), gauge_);
        const std::map<RoomId, int> areas = largest_areas(level, draft);
        Building building{.options = fit,
                          .attempts = attempts,
                          .draft = std::move(draft),
                          .level = std::move(level),
                          .is_traced = true};
        std::erase_if(rooms, [&](const CastRoom& room) { return !is_wanted(room); });
        // All the furniture comes first, as it could shut a large creature in from next door.
        for (const CastRoom& room : rooms) {
            ok = ok.and_then([&] { return describe(building.level, room); }).and_then([&] {
                return furnish_room(building, areas.at(room.id), room, premise_);
            });
        }
        for (const CastRoom& room : rooms) {
            const int danger = party_level_ + index + room.depth;
            ok = ok.and_then([&] {
                       return people_room(building, areas.at(room.id), room, danger, premise_);
                   }).and_then([&] { return add_clues(building.level, room.id, premise_); });
        }
        level = std::move(building.level);
        return ok;
    }

private:
    static std::map<RoomId, int> largest_areas(const Level& level, const Draft& draft) {
        std::map<RoomId, int> largest;
        std::vector<std::size_t> sizes;
        for (const Area& area : draft.areas) {
            const std::vector<Tile> tiles = area.shape.tiles();
            const auto index = static_cast<int>(sizes.size());
            sizes.push_back(tiles.size());
            int& known =
                largest.try_emplace(*level.layout().room_at(tiles.front()), index).first->second;
            if (tiles.size() > sizes[known]) known = index;
        }
        return largest;
    }

    /// A fight is seldom straight after another, and never after two.
    void choose_fights(std::span<CastRoom> rooms) {
        const auto has_foes = [&](int index) { return index >= 0 && rooms[index].has_foes; };
        for (CastRoom& room : rooms) {
            if (room.is_hallway || room.is_entrance || room.role == "empty") continue;
            const int percent = !has_foes(room.before)                ? (room.is_secret ? 20 : 60)
                                : has_foes(rooms[room.before].before) ? 0
                                                                      : 20;
            room.has_foes = rng_.percent(percent) || room.is_goal || room.role == "boss";
        }
    }

    std::string fresh_name(const detail::ThemeRoom& purpose) {
        for (int tries = 1;; ++tries) {
            std::string name = detail::capitalised(writer_.write(purpose.names));
            const bool starts_plainly =
                name.find_first_of("' ") == name.rfind(' ') && !name.starts_with("The ");
            if (tries > 12 && tries <= 40 && starts_plainly && !theme_.qualifiers.empty()) {
                name = fmt::format("{} {}", writer_.write(theme_.qualifiers),
                                   detail::lower_case(name));
            }
            if (tries > 40) name = fmt::format("{} {}", name, names_.size());
            if (names_.insert(name).second) return name;
        }
    }

    std::string fresh_note(const detail::ThemeRoom& purpose, const std::string& name) {
        for (int tries = 1;; ++tries) {
            std::string note = writer_.write(purpose.notes);
            if (!theme_.twists.empty() && (tries > 3 || rng_.percent(45)))
                note += ' ' + writer_.write(theme_.twists);
            if (tries > 20) note = fmt::format("{}: {}", name, note);
            if (notes_.insert(note).second || tries > 20) return note;
        }
    }

    Status describe(Level& level, const CastRoom& room) {
        if (room.purpose == nullptr) return {};
        RoomDetails details = level.room_details(room.id);
        std::string look = writer_.write(room.purpose->looks);
        if (!room.purpose->only_by_name && !theme_.senses.empty() && rng_.percent(50))
            look += (look.empty() ? "" : " ") + writer_.write(theme_.senses);
        write_if_ours(details.props, "name", details.name, fresh_name(*room.purpose));
        write_if_ours(details.props, "note", details.note, fresh_note(*room.purpose, details.name));
        write_prop_if_ours(details.props, story::read_aloud, std::move(look));
        write_prop_if_ours(details.props, story::purpose, room.purpose->name);
        return level.set_room_details(room.id, std::move(details));
    }

    Dungeon& dungeon_;
    const detail::ThemeData& theme_;
    int party_level_;
    int gauge_;
    Rng rng_;
    Writer writer_;
    Premise premise_;
    std::map<std::string, int> uses_;
    std::set<std::string> names_;
    std::set<std::string> notes_;
};

Status check_stock_options(const Theme& theme, const StockOptions& options) {
    if (theme.data == nullptr) return fail(Error::Kind::invalid, "the theme is empty");
    return detail::check_ranges(options).and_then(
        [&] { return check_fit_and_size({.fit = options.fit.value_or(Size{})}); });
}

}  // namespace

Result<Dungeon> with_theme(Result<Dungeon> dungeon, const GenerateOptions& options) {
    if (!dungeon || !options.theme) return dungeon;
    // The text would know nothing of a flooded or scorched zone.
    for (Level& level : dungeon->levels) {
        LevelDetails details = level.details();
        details.zones.clear();
        if (Status ok = level.set_details(std::move(details)); !ok) return fail(ok.error());
    }
    const Status ok =
        stock(*dungeon, *options.theme, {options.seed, options.party_level, options.fit});
    return ok ? std::move(dungeon) : fail(ok.error());
}

}  // namespace gen

Status stock(Dungeon& dungeon, const Theme& theme, const StockOptions& options) {
    Status ok = gen::check_stock_options(theme, options);
    if (!ok) return ok;
    Dungeon stocked = dungeon;
    gen::Stocker stocker(stocked, *theme.data, options, {});
    stocker.tell_story();
    for (int index = 0; ok && stocked.has_level(index); ++index)
        ok = stocker.stock_level(index, std::nullopt);
    return ok.map([&] { dungeon = std::move(stocked); });
}

Status stock_room(Dungeon& dungeon, int level, RoomId room, const Theme& theme,
                  const StockOptions& options) {
    if (Status ok = gen::check_stock_options(theme, options); !ok) return ok;
    if (!dungeon.has_level(level) || !dungeon.levels[level].layout().room(room)) {
        return fail(Error::Kind::not_found, fmt::format("level {} has no room {}", level, room));
    }
    Dungeon stocked = dungeon;
    const Props settled = gen::settled_words(dungeon);
    gen::Stocker stocker(stocked, *theme.data, options, settled);
    if (settled.empty()) stocker.tell_story();
    return stocker.stock_level(level, room).map([&] { dungeon = std::move(stocked); });
}

}  // namespace edgewise
