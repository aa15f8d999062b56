#pragma once

// Each record and set of options lists its fields once, in a `fields` function beside its members:
//
//     friend void fields(detail::Some<Link> auto& link, auto visit) {
//         visit.shown("to", link.to, {.required = true});
//     }
//
// The files, the bindings, the editor's forms and the command line all walk that list with
// for_each_field(), so none of them has a list of its own.

#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <type_traits>

namespace edgewise::detail {

/// Whether players may know a field. What nobody has classed is kept from them.
enum class Secrecy : std::uint8_t { unclassed, shown, secret };

/// All that is known of a field, beyond its type and its default.
struct About {
    std::string_view help{};                      ///< For --help and tool tips.
    int least = std::numeric_limits<int>::min();  ///< Of a number, or of each side of a size.
    int most = std::numeric_limits<int>::max();
    bool paragraph = false;     ///< Text of several lines.
    bool program_only = false;  ///< It gets no flag, and no row in a form.

    // In the native file, which leaves out a field that holds its default.
    bool required = false;
    bool always = false;  ///< Written even at its default.
    bool apart = false;   ///< Kept elsewhere or in another shape, by code of its own.
    int since = 1;        ///< The first version of the file that has it.

    // Where a spelling differs from the name.
    std::string_view key{};
    std::string_view python{};
    std::string_view flag{};   ///< For a bool it sets what is not the default, as `help` tells.
    std::string_view shape{};  ///< What --help shows for the flag's value: "NAME|FILE".

    // Filled in by for_each_field().
    std::string_view name{};
    Secrecy secrecy = Secrecy::unclassed;
    bool applies = true;  ///< False for a door's state on a wall.

    std::string_view file_key() const { return key.empty() ? name : key; }
};

/// The `visit` of a `fields` function. Fields of a level are `shown` to players or `secret`;
/// options and answers are neither.
template <class Take>
struct Visit {
    Take& take;
    bool applies = true;

    void operator()(std::string_view name, auto& field, About about = {}) const {
        about.name = name;
        about.applies = applies;
        take(static_cast<const About&>(about), field);
    }
    void shown(std::string_view name, auto& field, About about = {}) const {
        about.secrecy = Secrecy::shown;
        (*this)(name, field, about);
    }
    void secret(std::string_view name, auto& field, About about = {}) const {
        about.secrecy = Secrecy::secret;
        (*this)(name, field, about);
    }
    /// For fields that mean something only in some records.
    Visit when(bool condition) const { return {take, applies && condition}; }
};

/// T, const or not.
template <class Given, class T>
concept Some = std::same_as<std::remove_const_t<Given>, T>;

template <class T>
concept Record = requires(T& record) { fields(record, 0); };

template <class T>
concept KeepsUnknownKeys = requires(T& record) { record.unknown_keys; };

/// Calls `take(about, field)` for each field in order, and last for `unknown_keys` if it has them.
template <Record T, class Take>
void for_each_field(T& record, Take take) {
    const Visit<Take> visit{take};
    fields(record, visit);
    if constexpr (KeepsUnknownKeys<T>) {
        visit.secret("unknown_keys", record.unknown_keys, {.program_only = true, .apart = true});
    }
}

/// Calls `take(about, field, twin)` for each field and the same field of another record. The twin
/// is found by its offset, so a `fields` function must visit only members, not what they point to.
template <Record T, class Other, class Take>
    requires std::same_as<const T, const Other>
void for_each_field(T& record, Other& other, Take take) {
    for_each_field(record, [&]<class Field>(const About& about, Field& field) {
        using Byte = std::conditional_t<std::is_const_v<Other>, const std::byte, std::byte>;
        using Twin =
            std::conditional_t<std::is_const_v<Other>, const Field, std::remove_const_t<Field>>;
        const auto offset = reinterpret_cast<const std::byte*>(&field) -
                            reinterpret_cast<const std::byte*>(&record);
        assert(offset >= 0 && offset + sizeof(Field) <= sizeof(T));
        take(about, field, *reinterpret_cast<Twin*>(reinterpret_cast<Byte*>(&other) + offset));
    });
}

using Names = std::span<const std::string_view>;

/// How an enum's values are spelled, in their order. Specialised beside each enum.
template <class Enum>
inline constexpr Names spellings{};

template <class T>
concept Named = !spellings<T>.empty();

template <Named Enum>
constexpr std::string_view spelling(Enum value) {
    return spellings<Enum>[static_cast<std::size_t>(value)];
}

/// `is_a<T, std::optional>`
template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

}  // namespace edgewise::detail
