#include <map>

#include "gen/stages/draft.hpp"
#include "gen/stages/groups.hpp"

namespace edgewise::gen {
namespace {

std::optional<Contact> contact_from(const Draft& draft, int from, Site site) {
    const int longest_gap = draft.loops.digs_passages ? 5 + draft.gauge : 0;
    int gap = 0;
    while (draft.owner(site.beyond(draft.gauge, gap)) == Draft::nobody) {
        if (++gap > longest_gap) return std::nullopt;
    }
    const Contact contact{from, draft.owner(site.beyond(draft.gauge, gap)), site, gap};
    // A passage is a hallway, so the square has to fit in it.
    if (contact.to == from || contact.to == draft.vault || (gap > 0 && gap < draft.gauge)) {
        return std::nullopt;
    }
    const Site facing{site.beyond(draft.gauge, gap), opposite(site.dir)};
    if (!std::ranges::binary_search(draft.areas[contact.to].shape.sites, facing)) {
        return std::nullopt;
    }
    return draft.is_free(contact.passage(draft.gauge)) ? std::optional{contact} : std::nullopt;
}

}  // namespace

Rect Contact::passage(int gauge) const {
    const Rect far = square(site.beyond(gauge, gap - gauge), gauge);
    return gap == 0 ? Rect{} : square(site.beyond(gauge), gauge).united(far);
}

std::vector<Contact> find_contacts(const Draft& draft, Rng& rng) {
    std::map<std::pair<int, int>, std::vector<Contact>> closest;
    for (int from = 0; from < std::ssize(draft.areas); ++from) {
        for (const Site site : draft.areas[from].shape.sites) {
            // Every contact is met from its left or upper side.
            if (from == draft.vault || site.dir == Dir::up || site.dir == Dir::left) continue;
            const std::optional<Contact> contact = contact_from(draft, from, site);
            if (!contact) continue;
            std::vector<Contact>& known = closest[std::minmax(from, contact->to)];
            if (!known.empty() && contact->gap < known.front().gap) known.clear();
            if (known.empty() || contact->gap == known.front().gap) known.push_back(*contact);
        }
    }
    for (const Joint& joint : draft.joints) closest.erase(std::minmax(joint.from, joint.to));
    std::vector<Contact> contacts;
    contacts.reserve(closest.size());
    for (const auto& [pair, known] : closest) contacts.push_back(known[known.size() / 2]);
    rng.shuffle(contacts);
    return contacts;
}

bool join_by_tree(Draft& draft, const std::function<int(const Contact&)>& rank, Rng& rng) {
    std::vector<Contact> contacts = find_contacts(draft, rng);
    std::ranges::stable_sort(contacts, {}, rank);
    Groups groups(draft.areas.size());
    for (const Contact& contact : contacts) {
        if (contact.gap == 0 && groups.merge(contact.from, contact.to)) {
            draft.join(contact.from, contact.to, contact.site);
        }
    }
    return draft.joints.size() + 1 == draft.areas.size();
}

}  // namespace edgewise::gen
