/* Makes a dungeon from a seed, saves it, walks from its start to its exit and looks round.
 *   cc main.c $(pkg-config --cflags --libs edgewise-c) -o tour && ./tour "old mine" mine.json
 */
#include <edgewise.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ew_status status) {
    if (status == EW_OK) return;
    fprintf(stderr, "%s\n", ew_last_error());
    exit(EXIT_FAILURE);
}

static void print_tiles(const char* label, const ew_tile* tiles, int32_t count) {
    printf("%s:", label);
    for (int32_t i = 0; i < count; ++i) printf(" (%d,%d)", (int)tiles[i].x, (int)tiles[i].y);
    printf("\n");
}

int main(int argc, char** argv) {
    ew_generate_options options = EW_DEFAULT_GENERATE_OPTIONS;
    check(ew_seed_from_text(argc > 1 ? argv[1] : "7", &options.seed));

    ew_dungeon dungeon;
    ew_level level;
    ew_level_info info;
    ew_query query;
    check(ew_dungeon_generate(&options, &dungeon));
    if (argc > 2) check(ew_dungeon_save(dungeon, argv[2]));
    check(ew_dungeon_level(dungeon, 0, &level));
    check(ew_get_level_info(level, &info));
    check(ew_query_create(&query));

    /* Neither a path nor a view can hold more tiles than the floor has. */
    ew_tile* tiles = malloc(sizeof(ew_tile) * (size_t)info.floor_tiles);

    ew_move_rules rules = EW_DEFAULT_MOVE_RULES;
    rules.doors = EW_DOORS_ALL;
    ew_path path;
    check(ew_find_path(query, level, info.start, &info.exit, 1, &rules, tiles, info.floor_tiles,
                       &path));
    print_tiles("path", tiles, path.count);

    const ew_rect eye = {info.start.x, info.start.y, 1, 1};
    int32_t seen = 0;
    check(ew_look(query, level, eye, 8, tiles, info.floor_tiles, &seen));
    print_tiles("sight", tiles, seen);

    free(tiles);
    check(ew_query_free(query));
    check(ew_dungeon_free(dungeon));
    return EXIT_SUCCESS;
}
