// A loop is a door in a shared wall, or a short passage between two walls that face each other.
// Every such contact between areas is listed. The one that saves the longest walk becomes the
// shortcut; then those whose areas are the most joints apart are opened, each inside one section.
#include <map>

#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

constexpr int longest_passage = 5;

Rect passage_of(const Contact& contact, int gauge) {
    const Rect far = square(contact.site.beyond(gauge, contact.gap - gauge), gauge);
    const Rect near = square(contact.site.beyond(gauge), gauge);
    return contact.gap == 0 ? Rect{} : near.united(far);
}

std::optional<Contact> contact_from(const Draft& draft, int from, Site site) {
    int gap = 0;
    while (draft.owner(site.beyond(draft.gauge, gap)) == Draft::nobody) {
        if (++gap > longest_passage + draft.gauge) return std::nullopt;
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
    return draft.is_free(passage_of(contact, draft.gauge)) ? std::optional{contact} : std::nullopt;
}

/// For each pair of areas that are not joined, one of their closest contacts.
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

/// How many joints apart two areas are, counting no further than `most`.
int joints_apart(const Draft& draft, int from, int to, int most) {
    std::vector<int> seen{from};
    std::size_t next = 0;
    for (int steps = 1; steps < most; ++steps) {
        for (const std::size_t end = seen.size(); next < end; ++next) {
            for (const int joint : draft.areas[seen[next]].joints) {
                if (draft.joints[joint].use == Joint::Use::shortcut) continue;
                const int area = draft.joints[joint].other(seen[next]);
                if (area == to) return steps;
                if (std::ranges::count(seen, area) == 0) seen.push_back(area);
            }
        }
    }
    return most;
}

/// The same contact, as seen from the area that lies deeper in the level.
Contact from_deep_side(const Draft& draft, const Contact& contact) {
    if (draft.areas[contact.from].distance >= draft.areas[contact.to].distance) return contact;
    return {contact.to,
            contact.from,
            {contact.site.beyond(draft.gauge, contact.gap), opposite(contact.site.dir)},
            contact.gap};
}

/// Returns the joint into `contact.to`; null if something has taken the passage's place.
Joint* open_contact(Draft& draft, const Contact& contact) {
    const Rect passage = passage_of(contact, draft.gauge);
    if (!draft.is_free(passage)) return nullptr;
    int from = contact.from;
    Site site = contact.site;
    if (contact.gap > 0) {
        Shape shape(Shape::Kind::hallway, passage);
        shape.fill(passage);
        from = draft.add_area(std::move(shape));
        draft.areas[from].section = draft.areas[contact.from].section;
        draft.areas[from].distance = draft.areas[contact.from].distance;
        draft.join(contact.from, from, site);
        site.pose = site.pose + offset(site.dir) * contact.gap;
    }
    Joint& joint = draft.join(from, contact.to, site);
    joint.closes_loop = true;
    return &joint;
}

/// Whether one must pass through `earlier` to come to `section`, so that a way back skips no lock.
bool comes_after(const Draft& draft, int section, int earlier) {
    while (section > earlier) section = draft.locks[section - 1].near_section;
    return section == earlier;
}

/// Bars across the contact that saves the longest walk, with their button on the deep side.
bool add_shortcut(Draft& draft) {
    auto best = draft.contacts.end();
    int most_saved = 0;
    for (auto each = draft.contacts.begin(); each != draft.contacts.end(); ++each) {
        const Contact contact = from_deep_side(draft, *each);
        const Area& deep = draft.areas[contact.from];
        const Area& shallow = draft.areas[contact.to];
        const int saved = deep.distance - shallow.distance;
        if (saved <= most_saved || !comes_after(draft, deep.section, shallow.section)) continue;
        if (joints_apart(draft, contact.from, contact.to, 3) < 3) continue;
        best = each;
        most_saved = saved;
    }
    if (best == draft.contacts.end()) return false;
    const Contact contact = from_deep_side(draft, *best);
    draft.contacts.erase(best);
    Joint& bars = *open_contact(draft, contact);
    bars.use = Joint::Use::shortcut;
    bars.edges.resize(1);  // A way of escape that a large creature cannot follow.
    draft.button_room = contact.from;
    return true;
}

}  // namespace

int add_loops(Draft& draft, int count, bool allow_short, Rng& rng) {
    draft.contacts = find_contacts(draft, rng);
    int added = count > 0 && add_shortcut(draft) ? 1 : 0;
    // Long loops first: a door between two rooms that are nearly joined already adds little.
    for (const int least_apart : {5, 4, 3, 2}) {
        if (least_apart == 2 && !allow_short) break;
        std::vector<Contact> unused;
        for (const Contact& each : draft.contacts) {
            const Contact contact = from_deep_side(draft, each);
            const bool wanted =
                added < count &&
                draft.areas[contact.from].section == draft.areas[contact.to].section &&
                joints_apart(draft, contact.from, contact.to, least_apart) == least_apart;
            Joint* joint = wanted ? open_contact(draft, contact) : nullptr;
            if (joint == nullptr) {
                unused.push_back(each);
                continue;
            }
            ++added;
            if (rng.percent(12)) joint->use = Joint::Use::one_way;
            // A large creature has the tree's way round, so a loop may be for small ones only.
            if (contact.gap == 0 && rng.percent(60)) joint->edges.resize(1);
        }
        draft.contacts = std::move(unused);
    }
    return added;
}

}  // namespace edgewise::gen
