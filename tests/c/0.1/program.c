/* A program as a user of 0.1 wrote it, compiled against that release's header. */
#include <edgewise.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if EW_INTERFACE_VERSION != 1
#error "This must be compiled against the header of 0.1."
#endif

extern const size_t sizes_of_0_1[], sizes_today[];

static void expect(int holds, const char* what) {
    if (holds) return;
    fprintf(stderr, "not true: %s\nlast error: %s\n", what, ew_last_error());
    exit(1);
}

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) expect((call) == EW_OK, #call)

/* Whatever follows a struct in memory is neither read as options nor written over. */
#define JUNK 0xAB
#define FOLLOWED_BY_JUNK(type, name) \
    struct {                         \
        type value;                  \
        unsigned char junk[64];      \
    } name;                          \
    memset(&name, JUNK, sizeof name)

static void generates(void) {
    FOLLOWED_BY_JUNK(ew_generate_options, options);
    options.value = (ew_generate_options)EW_DEFAULT_GENERATE_OPTIONS;
    options.value.seed = 7;
    options.value.levels = 2;
    options.value.biome = "forge";
    ew_dungeon dungeon;
    OK(ew_dungeon_generate(&options.value, &dungeon));

    ew_level level;
    OK(ew_dungeon_level(dungeon, 1, &level));
    FOLLOWED_BY_JUNK(ew_level_info, info);
    OK(ew_get_level_info(level, &info.value));
    EXPECT(info.value.index == 1 && info.value.rooms >= 12 && info.junk[0] == JUNK);
    char biome[16];
    int32_t count;
    OK(ew_get_biome(level, biome, sizeof biome, &count));
    EXPECT(strcmp(biome, "forge") == 0);
    OK(ew_dungeon_free(dungeon));
}

static void walks_through_a_door(void) {
    ew_dungeon dungeon;
    ew_level level;
    ew_query query;
    OK(ew_dungeon_from_sketch("+-+-+-+-+\n|. .D. .|\n+-+-+-+-+", &dungeon));
    OK(ew_dungeon_level(dungeon, 0, &level));
    OK(ew_query_create(&query));
    const ew_entity body = EW_DEFAULT_ENTITY;
    int32_t hero;
    OK(ew_add_entity(level, &body, "hero", NULL, "party", &hero));

    FOLLOWED_BY_JUNK(ew_move_rules, rules);
    rules.value = (ew_move_rules)EW_DEFAULT_MOVE_RULES;
    rules.value.doors = EW_DOORS_UNLOCKED;
    rules.value.step_cost = 5;
    rules.value.door_cost = 2;
    rules.value.avoid_entities = 1;
    rules.value.mover = hero;
    const ew_tile start = {0, 0}, goal = {3, 0};
    ew_tile tiles[4];
    FOLLOWED_BY_JUNK(ew_path, path);
    OK(ew_find_path(query, level, start, &goal, 1, &rules.value, tiles, 4, &path.value));
    EXPECT(path.value.outcome == EW_PATH_FOUND && path.value.cost == 17 && path.junk[0] == JUNK);

    ew_stop stops[4];
    int32_t count;
    OK(ew_reach(query, level, start, 12, &rules.value, stops, 4, &count));
    EXPECT(count == 3 && stops[2].tile.x == 2 && stops[2].cost == 12);

    FOLLOWED_BY_JUNK(ew_move, move);
    OK(ew_walk(level, hero, tiles, path.value.count, &rules.value, &move.value));
    EXPECT(move.value.doors == 1 && move.value.end.x == 3 && move.junk[0] == JUNK);
    EXPECT(rules.junk[0] == JUNK);
    OK(ew_query_free(query));
    OK(ew_dungeon_free(dungeon));
}

int main(void) {
    EXPECT(ew_interface_version() >= EW_INTERFACE_VERSION);
    for (int i = 0; sizes_of_0_1[i] != 0; ++i) EXPECT(sizes_today[i] == sizes_of_0_1[i]);
    generates();
    walks_through_a_door();
    return 0;
}
