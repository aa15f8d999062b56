// A loop is a door in a shared wall, or a short passage between two walls that face each other.
// Every such contact between areas is listed. The one that saves the longest walk becomes the
// shortcut; then those whose areas are the most joints apart are opened, each inside one section.
#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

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
    const Rect passage = contact.passage(draft.gauge);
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
        if (draft.joints_apart(contact.from, contact.to, 3) < 3) continue;
        best = each;
        most_saved = saved;
    }
    if (best == draft.contacts.end()) return false;
    const Contact contact = from_deep_side(draft, *best);
    draft.contacts.erase(best);
    Joint& bars = *open_contact(draft, contact);
    bars.use = Joint::Use::shortcut;
    bars.edges.resize(1);  // A way of escape that a large creature cannot follow.
    draft.areas[contact.from].buttons.push_back(static_cast<int>(draft.joints.size()) - 1);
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
                draft.joints_apart(contact.from, contact.to, least_apart) == least_apart;
            Joint* joint = wanted ? open_contact(draft, contact) : nullptr;
            if (joint == nullptr) {
                unused.push_back(each);
                continue;
            }
            ++added;
            if (rng.percent(draft.loops.one_way_percent)) joint->use = Joint::Use::one_way;
            // A large creature has the tree's way round, so a loop may be for small ones only.
            if (contact.gap == 0 && rng.percent(60)) joint->edges.resize(1);
        }
        draft.contacts = std::move(unused);
    }
    return added;
}

}  // namespace edgewise::gen
